import { grouped } from '../errors.js';

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [960, 360, 64, 940, 56, 312];

/** An SVG of t at each sample. A column shows the extremes of its samples, so no peak is lost. */
export function plot(t: Float64Array, threshold: number, title: string, note: string): string {
  const reach = t.reduce((most, each) => Math.max(most, Math.abs(each)), 1.5 * threshold);
  const y = (value: number): string =>
    (TOP + ((BOTTOM - TOP) * (1 - value / reach)) / 2).toFixed(1);
  const x = (sample: number): string =>
    (LEFT + ((RIGHT - LEFT) * (sample + 0.5)) / t.length).toFixed(1);
  const columns = Math.min(t.length, RIGHT - LEFT);
  const bars = { quiet: '', leaking: '' };
  for (let column = 0; column < columns; column++) {
    const [from, to] = [column, column + 1].map((edge) => Math.floor((edge * t.length) / columns));
    const part = t.subarray(from, to);
    const [low, high] = [Math.min, Math.max].map((pick) => part.reduce((a, b) => pick(a, b), 0));
    bars[Math.max(high, -low) > threshold ? 'leaking' : 'quiet'] +=
      `M${x(from)} ${y(low)}V${y(high)}`;
  }
  const stroke = Math.max(1, Math.min(8, (0.6 * (RIGHT - LEFT)) / columns)).toFixed(1);
  const ticks = new Set(
    [0, 1, 2, 3, 4].map((quarter) => Math.round((quarter * (t.length - 1)) / 4)),
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" font-family="sans-serif" font-size="12">`,
    `<title>${escape(title)}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    `<text x="${LEFT}" y="22" font-size="15" font-weight="bold">${escape(title)}</text>`,
    `<text x="${LEFT}" y="42">${escape(note)} The dashed lines are the threshold, ±${threshold}.</text>`,
    `<path d="M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}M${LEFT} ${y(0)}H${RIGHT}" fill="none" stroke="#999"/>`,
    `<path d="${bars.quiet}" stroke="#35608d" stroke-width="${stroke}"/>`,
    `<path d="${bars.leaking}" stroke="#c0392b" stroke-width="${stroke}"/>`,
    `<path d="M${LEFT} ${y(threshold)}H${RIGHT}M${LEFT} ${y(-threshold)}H${RIGHT}" stroke="#222" stroke-dasharray="6 4"/>`,
    ...[-reach, 0, reach].map(
      (value) =>
        `<text x="${LEFT - 6}" y="${y(value)}" dy="4" text-anchor="end">${value.toFixed(0)}</text>`,
    ),
    ...[...ticks].map(
      (sample) =>
        `<text x="${x(sample)}" y="${BOTTOM + 16}" text-anchor="middle">${grouped(sample)}</text>`,
    ),
    `<text x="${(LEFT + RIGHT) / 2}" y="${BOTTOM + 36}" text-anchor="middle">Sample</text>`,
    `<text x="16" y="${y(0)}" dy="4" font-style="italic">t</text>`,
    '</svg>\n',
  ].join('\n');
}

/** XML has no way to write most control characters, so they are replaced. */
function escape(text: string): string {
  return text
    .replace(/\p{Cc}/gu, '\ufffd')
    .replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
