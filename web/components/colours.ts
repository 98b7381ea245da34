/** A colour means one thing throughout the lab, and is named for it. styles/base.css has the values. */
export type Colour =
  // What a value is. A key's second share has a shade of its own.
  | 'secret'
  | 'secret-2'
  | 'public'
  | 'random'
  // Whose news it is.
  | 'attack'
  | 'safe'
  // Which scheme it belongs to. All that is only there for comparison is plain.
  | 'mac611'
  | 'elimac'
  | 'lightmac'
  | 'chaskey'
  | 'bds'
  | 'balanced'
  | 'banded'
  | 'plain';

export function paint(colour: Colour): string {
  return `var(--${colour})`;
}
