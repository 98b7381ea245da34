/** RFC 7468's armour: base64 between a BEGIN and an END line, with any text around it. */

export interface Armoured {
  label: string;
  /** Missing if the text between the lines is not base64. */
  bytes?: Uint8Array;
}

export function unarmour(text: string): Armoured[] {
  // Splitting, unlike matching each block, takes linear time however many lines are left open.
  const parts = text.split(/-----(BEGIN|END) ([\w ]{1,64})-----/);
  const blocks: Armoured[] = [];
  for (let i = 1; i < parts.length; i += 3) {
    const [edge, label, body, nextEdge, nextLabel] = parts.slice(i, i + 5);
    const isClosed = nextEdge === 'END' && nextLabel === label;
    if (edge === 'BEGIN') blocks.push({ label, bytes: isClosed ? fromBase64(body) : undefined });
  }
  return blocks;
}

export function armour(label: string, bytes: Uint8Array): string {
  const lines = btoa(String.fromCharCode(...bytes)).replace(/.{1,64}/g, '$&\n');
  return `-----BEGIN ${label}-----\n${lines}-----END ${label}-----\n`;
}

export function fromBase64(text: string): Uint8Array | undefined {
  try {
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  } catch {
    return undefined;
  }
}
