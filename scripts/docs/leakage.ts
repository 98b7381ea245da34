import { scaleLinear } from 'd3-scale';
import { readFileSync } from 'node:fs';
import type { Results } from '../../renode/leakage/results.js';
import { successTable } from '../../renode/leakage/results.js';
import { curvesOf } from '../../web/refresh/attack-curves.js';
import { markdownTable } from '../lib/manual.js';
import { fromRoot } from '../lib/paths.js';

const LOOKS = [
  'stroke="#b3401a"',
  'stroke="#1a5fb3"',
  'stroke="#b3401a" stroke-dasharray="7 5"',
  'stroke="#1a5fb3" stroke-dasharray="7 5"',
];

function plot(results: Results): string {
  const x = scaleLinear([0, Math.max(...results.rows.map(({ traces }) => traces))], [60, 470]);
  const y = scaleLinear([0, 100], [290, 40]);
  const text = (left: number, top: number, anchor: string, words: string | number): string =>
    `<text x="${left.toFixed(0)}" y="${top.toFixed(0)}" text-anchor="${anchor}">${words}</text>`;
  const line = (points: number[][], look: string): string =>
    `<polyline points="${points.flat().map(Math.round).join(' ')}" fill="none" ${look}/>`;
  const level = (from: number, to: number, top: number, look: string): string =>
    line(
      [from, to].map((left) => [left, top]),
      look,
    );
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 700 340" font-family="sans-serif" font-size="14">',
    '<rect width="700" height="340" fill="white"/>',
    text(20, 22, 'start', 'Simulation: limbs recovered, in per cent'),
    text(265, 332, 'middle', 'Traces (tags observed)'),
    ...y
      .ticks(5)
      .flatMap((tick) => [
        level(60, 470, y(tick), 'stroke="#ddd"'),
        text(52, y(tick) + 5, 'end', tick),
      ]),
    ...x.ticks(6).map((tick) => text(x(tick), 310, 'middle', tick)),
    ...curvesOf(results).flatMap(({ name, points }, i) => [
      line(
        points.map(([traces, share]) => [x(traces), y(share)]),
        `${LOOKS[i]} stroke-width="2.5"`,
      ),
      level(490, 525, 50 + 26 * i, `${LOOKS[i]} stroke-width="2.5"`),
      text(533, 55 + 26 * i, 'start', name),
    ]),
    '</svg>\n',
  ].join('\n');
}

export default async function (): Promise<Record<string, string>> {
  const results = JSON.parse(readFileSync(fromRoot('renode/leakage.json'), 'utf8')) as Results;
  return {
    'leakage-success': await markdownTable(successTable(results).map((row) => row.map(String))),
    'images/leakage.svg': plot(results),
  };
}
