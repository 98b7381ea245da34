/** Numbers and bytes as the lab writes them. */

const grouped = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const rough = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const list = new Intl.ListFormat('en-GB');

export function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** `1,234,567.89` */
export function formatNumber(value: number | bigint): string {
  return grouped.format(value);
}

/** Three significant digits: `1,230,000`. */
export function formatRoughly(value: number): string {
  return rough.format(value);
}

/** `1 call`, `2 calls` */
export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** `1, 2 and 3` */
export function formatList(items: (string | number)[]): string {
  return list.format(items.map(String));
}

/** A number as someone would type it, which `parseNumber` reads back exactly. */
export function formatTyped(value: number): string {
  const exponent = Math.round(Math.log2(value));
  return Math.abs(exponent) >= 16 && Number.isFinite(exponent) && 2 ** exponent === value
    ? `2^${exponent}`
    : String(value);
}

/** `512 bytes`, `1.5 KiB` */
export function formatBytes(count: number): string {
  const units = ['KiB', 'MiB', 'GiB', 'TiB'];
  const power = Math.min(Math.floor(Math.log2(count) / 10), units.length);
  return power < 1
    ? plural(count, 'byte')
    : `${formatRoughly(count / 1024 ** power)} ${units[power - 1]}`;
}

const YEAR = 365.25 * 86400;
const timeUnits = [
  ['billion years', 1e9 * YEAR],
  ['million years', 1e6 * YEAR],
  ['years', YEAR],
  ['days', 86400],
  ['hours', 3600],
  ['minutes', 60],
  ['s', 1],
  ['ms', 1e-3],
  ['µs', 1e-6],
] as const;

/** `250 µs`, `3.5 hours`, `136 years` */
export function formatDuration(seconds: number): string {
  if (seconds >= 1e12 * YEAR) return 'over a trillion years';
  // A unit with a name starts at 1.5, which spares us "1 hours".
  const fits = (size: number): boolean => seconds >= (size > 1 ? 1.5 * size : size);
  const [unit, size] = timeUnits.find(([, size]) => fits(size)) ?? ['ns', 1e-9];
  return `${formatRoughly(seconds / size)} ${unit}`;
}

/** A title as part of an address or a file name: `now-let-it-leak`. */
export function slug(title: string): string {
  return (title.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('-');
}

/** The start of a reader's text, for quoting in a message. */
export function excerpt(text: string): string {
  return text.length > 24 ? `${text.slice(0, 22)}…` : text;
}
