import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { Downloads } from '../../components/chart/Downloads.js';
import { Figure, Stat, Stats, Table } from '../../components/page.js';
import { Player } from '../../components/Player.js';
import type { Cell } from '../../lib/csv.js';
import { seededRandom } from '../../lib/random.js';
import {
  add,
  formatPoint,
  logarithm,
  multiples,
  ORDER,
  refreshToyKey,
  type ToyPoint,
  type ToySharing,
} from '../models/toy-curve.js';
import { settings } from '../settings.js';
import { Plane } from './drawings.js';

/** The toy key's first sharing, and each since, up to the refresh on show. */
export function useSharings(): ToySharing[] {
  const { hop, seed } = settings;
  const all = useMemo(() => refreshToyKey(seededRandom(seed.value), hop.kind.max), [seed.value]);
  return all.slice(0, hop.value + 1);
}

export function sharingsTable(past: ToySharing[]): Cell[][] {
  return [
    ['Refresh', 'S1', 'S2', 'R', 'K'],
    ...past.map(({ first, second, offset }, i) => [
      i,
      ...[first, second, offset, add(first, second)].map((point) =>
        point === undefined ? '' : logarithm(point),
      ),
    ]),
  ];
}

function pointsTable({ first, second, offset }: ToySharing, visited: Set<number>): Cell[][] {
  const roles = Object.entries({ S1: first, S2: second, R: offset, K: add(first, second) });
  const rolesOf = (n: number): string[] =>
    roles.flatMap(([name, point]) => (point !== undefined && logarithm(point) === n ? [name] : []));
  return [
    ['Multiple of G', 'Point', 'Now holds', 'Visited by S1'],
    ...multiples.map((point, n) => [
      n,
      formatPoint(point),
      rolesOf(n).join(' '),
      Number(visited.has(n)),
    ]),
  ];
}

export function ToyCurve(): VNode {
  const { hop, seed } = settings;
  const past = useSharings();
  const [before, now] = [past[Math.max(0, hop.value - 1)], past[hop.value]];
  const visited = new Set(past.map(({ first }) => logarithm(first)));
  const cell = (point: ToyPoint | undefined): string =>
    point === undefined ? 'none yet' : `${formatPoint(point)} = ${logarithm(point)}G`;
  return (
    <Figure
      title="The shares move, and their sum stays put"
      uses={[seed]}
      model="The curve y² = x³ + 5 modulo 103, which has 97 points. The one marked ∞ acts as zero. On a real curve, nobody can tell which multiple of G a point is."
    >
      <Player label="Refresh" setting={hop} last={hop.kind.max} />
      <div class="toy">
        <View title="Every point of the curve" table={() => pointsTable(now, visited)}>
          <Plane now={now} before={before} visited={visited} />
        </View>
        <div>
          <Table
            label="The toy key before and after this refresh"
            head={['Point', 'Before', 'After']}
            rows={[
              ['S₁', cell(before.first), cell(now.first)],
              ['S₂', cell(before.second), cell(now.second)],
              ['R', '', cell(now.offset)],
              ['K', cell(add(before.first, before.second)), cell(add(now.first, now.second))],
            ]}
          />
          <Stats>
            <Stat label="Points that S₁ has visited (ringed)">
              {visited.size} of {ORDER}
            </Stat>
            <Stat label="Points that the sum has visited">
              {new Set(past.map(({ first, second }) => logarithm(add(first, second)))).size}
            </Stat>
          </Stats>
        </div>
      </div>
    </Figure>
  );
}

export function View({
  title,
  table,
  children,
}: {
  title: string;
  table: () => Cell[][];
  children: ComponentChildren;
}): VNode {
  const element = useRef<HTMLDivElement>(null);
  return (
    <div class="chart" ref={element} data-chart={title}>
      {children}
      <Downloads title={title} within={element} table={table} />
    </div>
  );
}
