import type { VNode } from 'preact';
import { range } from '../../lib/range.js';
import {
  add,
  formatPoint,
  logarithm,
  multiples,
  ORDER,
  P,
  type ToyPoint,
  type ToySharing,
} from '../models/toy-curve.js';

const SIZE = 400;
const canvas = { viewBox: `0 0 ${SIZE} ${SIZE}`, 'font-size': 14, 'text-anchor': 'middle' };
type Spot = [x: number, y: number];

const markers = {
  key: { name: 'K', colour: 'var(--ink)', shape: 'M0-17L17 0 0 17-17 0z' },
  offset: { name: 'R', colour: 'var(--random)', shape: 'M-8-13H8L15 0 8 13H-8L-15 0z' },
  second: { name: 'S₂', colour: 'var(--secret-2)', shape: 'M-13-13h26v26h-26z' },
  first: { name: 'S₁', colour: 'var(--secret)', shape: 'M0-14a14 14 0 0 1 0 28a14 14 0 0 1 0-28' },
};

function Marker({ of, at: [x, y] }: { of: keyof typeof markers; at: Spot }): VNode {
  const { name, colour, shape } = markers[of];
  return (
    <g class="marker" style={{ transform: `translate(${x}px, ${y}px)` }}>
      <path d={shape} fill={colour} stroke="var(--surface)" stroke-width="2" />
      <text dy="0.35em" fill="var(--surface)" font-weight="700">
        {name}
      </text>
    </g>
  );
}

const [LEFT, BOTTOM, SPAN] = [44, 366, 330];

/** The point at infinity has no coordinates, and gets a place above the plane. */
function onPlane(point: ToyPoint): Spot {
  return point ? [LEFT + (point.x / P) * SPAN, BOTTOM - (point.y / P) * SPAN] : [SIZE - 20, 18];
}

export function Plane({
  now,
  before,
  visited,
}: {
  now: ToySharing;
  before: ToySharing;
  visited: Set<number>;
}): VNode {
  const { first, second, offset } = now;
  const key = add(first, second);
  const label = `S₁ at ${formatPoint(first)}, S₂ at ${formatPoint(second)} and their sum K at ${formatPoint(key)}`;
  return (
    <svg {...canvas} role="img" aria-label={label}>
      <path
        d={`M${LEFT - 8} ${BOTTOM - SPAN}V${BOTTOM + 8}H${LEFT + SPAN}`}
        fill="none"
        stroke="var(--edge)"
      />
      <g fill="var(--muted)">
        {range(0, 100, 50).map((tick) => {
          const [x, y] = onPlane({ x: tick, y: tick });
          return [
            <text x={x} y={BOTTOM + 26}>
              {tick}
            </text>,
            <text x={LEFT - 26} y={y + 5}>
              {tick}
            </text>,
          ];
        })}
        <text x={SIZE - 12} y={BOTTOM + 12}>
          x
        </text>
        <text x={LEFT - 8} y={24}>
          y
        </text>
        <text x={SIZE - 40} y={23}>
          ∞
        </text>
        {multiples.map((point, n) => {
          const [cx, cy] = onPlane(point);
          return [
            <circle cx={cx} cy={cy} r="2.5" />,
            visited.has(n) && (
              <circle cx={cx} cy={cy} r="6" fill="none" stroke="var(--secret)" stroke-width="1.5" />
            ),
          ];
        })}
      </g>
      {(['first', 'second'] as const).map((share) => (
        <path
          key={share}
          d={`M${onPlane(before[share]).join()}L${onPlane(now[share]).join()}`}
          stroke={markers[share].colour}
          stroke-width="2"
          stroke-dasharray="5 4"
        />
      ))}
      <Marker of="key" at={onPlane(key)} />
      {offset !== undefined && <Marker of="offset" at={onPlane(offset)} />}
      <Marker key="second" of="second" at={onPlane(second)} />
      <Marker key="first" of="first" at={onPlane(first)} />
    </svg>
  );
}

function onDial(n: number, radius: number): Spot {
  const angle = (2 * Math.PI * n) / ORDER;
  return [SIZE / 2 + radius * Math.sin(angle), SIZE / 2 - radius * Math.cos(angle)];
}

/** An arc of `length` points, clockwise from point `start`. */
function Arc({
  of,
  start,
  length,
  radius,
}: {
  of: keyof typeof markers;
  start: number;
  length: number;
  radius: number;
}): VNode {
  const end = onDial(start + length, radius).join();
  const d = `M${onDial(start, radius).join()}A${radius} ${radius} 0 ${Number(length > ORDER / 2)} 1 ${end}`;
  return (
    <>
      <path
        d={`M${end}L${onDial(start + length, 160).join()}`}
        stroke={markers[of].colour}
        stroke-dasharray="2 3"
      />
      <path d={d} fill="none" stroke={markers[of].colour} stroke-width="9" />
      <path
        d="M-9-10L7 0-9 10z"
        fill={markers[of].colour}
        transform={`translate(${end}) rotate(${(360 * (start + length)) / ORDER})`}
      />
      <Marker of={of} at={onDial(start + length / 2, radius)} />
    </>
  );
}

/** Adding points is adding arcs: S₁ starts at the top, S₂ goes on from there, and ends at K. */
export function Dial({ now: { first, second } }: { now: ToySharing }): VNode {
  const [a, b, sum] = [first, second, add(first, second)].map(logarithm);
  return (
    <svg
      class="dial"
      {...canvas}
      role="img"
      aria-label={`${a} plus ${b} is ${sum}, modulo ${ORDER}`}
    >
      <g fill="var(--muted)">
        {multiples.map((_, n) => {
          const [[cx, cy], [x, y]] = [onDial(n, 160), onDial(n, 187)];
          return [
            <circle cx={cx} cy={cy} r="2.5" />,
            n % 10 === 0 && (
              <text x={x} y={y + 5}>
                {n}
              </text>
            ),
          ];
        })}
        <text x={SIZE / 2} y={SIZE / 2 + 24}>
          modulo {ORDER}
        </text>
      </g>
      <Arc of="first" start={0} length={a} radius={102} />
      <Arc of="second" start={a} length={b} radius={131} />
      <Marker of="key" at={onDial(sum, 160)} />
      <text x={SIZE / 2} y={SIZE / 2} font-size="19" font-weight="700" fill="var(--ink)">
        <tspan fill="var(--secret)">{a}</tspan> + <tspan fill="var(--secret-2)">{b}</tspan> = {sum}
      </text>
    </svg>
  );
}
