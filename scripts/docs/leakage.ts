import { scaleLinear } from 'd3-scale';
import { readFileSync } from 'node:fs';
import { deviceName, noiseText, type Results, successTable } from '../../renode/leakage/results.js';
import { markdownTable } from '../lib/manual.js';
import { fromRoot } from '../lib/paths.js';

const COLOURS = ['#b3401a', '#8a6d00', '#1a5fb3'];

const text = (left: number, top: number, anchor: string, words: string | number): string =>
  `<text x="${left.toFixed(0)}" y="${top.toFixed(0)}" text-anchor="${anchor}">${words}</text>`;
const line = (points: number[][], colour: string, width: number): string =>
  `<polyline points="${points.flat().map(Math.round).join(' ')}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
const level = (from: number, to: number, top: number): number[][] =>
  [from, to].map((left) => [left, top]);

const svg = (title: string, axis: string, parts: string[]): string =>
  [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 700 340" font-family="sans-serif" font-size="14">',
    '<rect width="700" height="340" fill="white"/>',
    text(20, 22, 'start', title),
    text(265, 332, 'middle', axis),
    ...parts,
    '</svg>\n',
  ].join('\n');

function plotOneTrace({ runs }: Results): string {
  const shown = runs.filter(({ attack, operation }) => attack === 'lines' && operation === 'tag');
  const x = scaleLinear([0, Math.max(...shown[0].points.map(({ noise }) => noise))], [60, 470]);
  const y = scaleLinear([0, 100], [290, 40]);
  return svg('Simulation: limbs recovered from one tag, in per cent', 'Noise', [
    ...y
      .ticks(5)
      .flatMap((tick) => [
        line(level(60, 470, y(tick)), '#ddd', 1),
        text(52, y(tick) + 5, 'end', tick),
      ]),
    ...x.ticks(6).map((tick) => text(x(tick), 310, 'middle', tick)),
    ...shown.flatMap(({ device, points }, i) => [
      line(
        points.map(({ noise, limbs }) => [x(noise), y(limbs)]),
        COLOURS[i],
        2.5,
      ),
      line(level(490, 525, 50 + 26 * i), COLOURS[i], 2.5),
      text(533, 55 + 26 * i, 'start', deviceName(device)),
    ]),
  ]);
}

function plotCharacter({ papers: { character } }: Results): string {
  const x = scaleLinear([0, character[0].power.length - 1], [20, 450]);
  const weights = character.flatMap(({ power }) => power);
  const y = scaleLinear([Math.min(...weights), Math.max(...weights)], [0, -36]);
  return svg(
    'Simulation: the mean weight in each step of the quadratic character',
    'The first steps of the binary GCD',
    character.flatMap(({ device, input, swaps, power }, i) => [
      line(
        power.map((weight, step) => [x(step), 75 + 46 * i + y(weight)]),
        COLOURS[device === 'shipped' ? 2 : 0],
        1.5,
      ),
      text(462, 62 + 46 * i, 'start', `${deviceName(device)}, input ${input}: ${swaps} swaps`),
    ]),
  );
}

function samplers({ papers }: Results): Promise<string> {
  return markdownTable([
    ['Sampler', 'Device', 'Masks are read up to noise', 'That gives R up to noise'],
    ...papers.samplers.map(({ sampler, device, masksRead, greatestNoise }) => [
      `\`${sampler}\``,
      deviceName(device),
      noiseText(masksRead),
      noiseText(greatestNoise),
    ]),
  ]);
}

async function merkle({ papers }: Results): Promise<string> {
  const { correlation, entropy, traversals, noise, keyBytes } = papers.merkle;
  const fallen = correlation.map((row) => `${row.bytes} at noise ${row.noise}`).join(', ');
  const whose = (touches: number): string =>
    traversals
      .flatMap(({ name, leaf, seed }) => [
        ...(leaf === touches ? [`A leaf, under ${name}`] : []),
        ...(seed === touches ? [`A seed, under ${name}`] : []),
      ])
      .join('; ');
  const table = await markdownTable([
    ['Touches', "From the S-box's output", 'From every value', 'Touched that often at most'],
    ...entropy.map(({ touches, sbox, all }) => [`${touches}`, `${sbox}`, `${all}`, whose(touches)]),
  ]);
  return `With ${correlation[0].traces} traces, the correlation attack recovers this many of the 16 key bytes: ${fallen}. The template attack has noise ${noise}, and each guessing entropy is a mean of ${keyBytes} ranks.\n\n${table}`;
}

export default async function (): Promise<Record<string, string>> {
  const results = JSON.parse(readFileSync(fromRoot('renode/leakage.json'), 'utf8')) as Results;
  return {
    'leakage-success': await markdownTable(successTable(results.runs)),
    'leakage-samplers': await samplers(results),
    'leakage-merkle': await merkle(results),
    'images/leakage.svg': plotOneTrace(results),
    'images/character.svg': plotCharacter(results),
  };
}
