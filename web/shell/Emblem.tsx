/** Each chapter's idea as a small picture, in the colours that its figures use. */
import type { VNode } from 'preact';
import { seededRandom } from '../lib/random.js';
import { range } from '../lib/range.js';

const paint = (colour: string): string => `var(--${colour})`;

function Line({ d, colour, width = 2.5 }: { d: string; colour: string; width?: number }): VNode {
  return <path d={d} fill="none" stroke={paint(colour)} stroke-width={width} />;
}

function Dot({ x, y, r, colour }: { x: number; y: number; r: number; colour: string }): VNode {
  return <circle cx={x} cy={y} r={r} fill={paint(colour)} />;
}

function power(): VNode {
  const random = seededRandom(4);
  const levels = range(0, 60).map((i) => 82 - (i % 5 === 2 ? 30 : 12) * (0.3 + random.uniform()));
  levels[37] = 20;
  const d = `M${levels.map((y, i) => `${15 + 4.5 * i} ${y.toFixed(0)}`).join('L')}`;
  return (
    <>
      <Line d={d} colour="public" width={2} />
      <Dot x={181.5} y={20} r={6} colour="secret" />
    </>
  );
}

function macs(): VNode {
  return (
    <>
      <Line d="M20 70H270M45 36V70M100 36V70M155 36V70" colour="edge" width={2} />
      {[45, 100, 155].map((x) => (
        <g key={x}>
          <rect x={x - 21} y={18} width={42} height={20} rx={4} fill={paint('public')} />
          <Dot x={x} y={70} r={11} colour="secret" />
          <Line d={`M${x - 4} 66l8 8m0-8l-8 8`} colour="surface" width={2} />
        </g>
      ))}
      <rect x={195} y={50} width={44} height={40} rx={6} fill={paint('ink')} />
      <Dot x={272} y={70} r={8} colour="public" />
    </>
  );
}

function refresh(): VNode {
  return (
    <>
      {[60, 170, 105, 200].map((split, i) => (
        <g key={i} opacity={(i + 1) / 4} transform={`translate(25 ${13 + 20 * i})`}>
          <rect width={split - 8} height={14} rx={7} fill={paint('secret')} />
          <rect x={split + 8} width={242 - split} height={14} rx={7} fill={paint('secret-2')} />
          <Dot x={split} y={7} r={4} colour="random" />
        </g>
      ))}
    </>
  );
}

function bounds(): VNode {
  return (
    <>
      <path d="M20 40H280" stroke={paint('attack')} stroke-width={2} stroke-dasharray="2 6" />
      <Line d="M20 62H190Q205 62 220 52L275 14" colour="mac611" />
      <Line d="M20 88H50Q62 88 74 81L195 14" colour="chaskey" />
      <Dot x={148} y={40} r={6} colour="attack" />
      <Dot x={237} y={40} r={6} colour="attack" />
    </>
  );
}

function rollback(): VNode {
  const random = seededRandom(11);
  return (
    <>
      {range(0, 15).map((i) => {
        const [x, y] = [26 + 16.5 * i, 26 + 8 * random.below(7)];
        return (
          <g key={i}>
            <Line d={`M${x} ${y}V86`} colour="secret" width={2} />
            <g opacity={0.3}>
              <Line d={`M${x} 16V${y}`} colour="public" width={10} />
            </g>
            <Dot x={x} y={y} r={5} colour="public" />
          </g>
        );
      })}
    </>
  );
}

function merkle(): VNode {
  const at = (height: number, index: number): { x: number; y: number } => ({
    x: 14 + 34 * (index + 0.5) * 2 ** height,
    y: 86 - 24 * height,
  });
  const nodes = [0, 1, 2].flatMap((height) => range(0, (8 >> height) - 1).map((i) => [height, i]));
  const branches = nodes.map(([height, index]) => {
    const [child, parent] = [at(height, index), at(height + 1, index >> 1)];
    return `M${child.x} ${child.y}L${parent.x} ${parent.y}`;
  });
  return (
    <>
      <Line d={branches.join('')} colour="edge" width={1.5} />
      {nodes.map(([height, index], i) => {
        const onPath = index === ((2 >> height) ^ 1);
        return (
          <Dot
            key={i}
            {...at(height, index)}
            r={onPath ? 7 : 4}
            colour={onPath ? 'public' : 'edge'}
          />
        );
      })}
      <Dot {...at(0, 2)} r={7} colour="secret" />
      <Dot {...at(3, 0)} r={7} colour="ink" />
    </>
  );
}

function firmware(): VNode {
  const pins = range(0, 4).map((i) => `M${48 + 11 * i} 12V88M32 ${28 + 11 * i}H108`);
  return (
    <>
      <Line d={pins.join('')} colour="edge" width={3} />
      <rect x={40} y={20} width={60} height={60} rx={7} fill={paint('ink')} />
      <Dot x={52} y={32} r={3} colour="surface" />
      {[4, 2, 7, 1, 3].flatMap((cycles, row) =>
        range(1, cycles).map((i) => (
          <rect
            key={`${row} ${i}`}
            x={120 + 19 * i}
            y={17 + 14 * row}
            width={16}
            height={10}
            rx={2}
            fill={paint('mac611')}
          />
        )),
      )}
    </>
  );
}

const emblems: Record<string, () => VNode> = {
  power,
  macs,
  refresh,
  bounds,
  rollback,
  merkle,
  firmware,
};

export function Emblem({ of }: { of: string }): VNode {
  const Picture = emblems[of];
  return (
    <svg
      class="emblem"
      viewBox="0 0 300 100"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <Picture />
    </svg>
  );
}
