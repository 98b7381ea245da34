import type { VNode } from 'preact';
import { Drawing, Key, type Draw } from '../components/Drawing.js';
import { range } from '../lib/range.js';
import { LAST_STEP, lowestSteps, MESSAGE_CHAINS, outOfReach, type Digits } from './winternitz.js';

const STEP = 11;
const LEFT = 56;
const TOP = 24;
const ROW_HEIGHT = TOP + (LAST_STEP + 1) * STEP + 10;
/** The room between the message's chains and the checksum's. */
const GAP = 10;

interface Props {
  title: string;
  /** The digits of each signature that the attacker has seen. */
  signed: Digits[];
  /** The digits that a forgery needs. */
  wanted?: Digits;
}

/** A one-time key's hash chains, upright, with the secrets at the bottom. */
export function Chains({ title, signed, wanted }: Props): VNode {
  const lows = lowestSteps(signed);
  const draw: Draw = (width) => {
    const rows = width < 640 ? 2 : 1;
    const perRow = Math.ceil(lows.length / rows);
    const pitch = (width - LEFT - GAP) / perRow;
    const content = range(0, rows - 1).map((row) => {
      const chains = range(row * perRow, Math.min((row + 1) * perRow, lows.length) - 1);
      return (
        <g key={row} transform={`translate(0 ${row * ROW_HEIGHT})`}>
          <Labels right={row === rows - 1 ? LEFT + GAP + chains.length * pitch : undefined} />
          {chains.map((chain, i) => (
            <Chain
              key={chain}
              x={LEFT + (i + 0.5) * pitch + (chain < MESSAGE_CHAINS ? 0 : GAP)}
              width={pitch - 2}
              revealed={signed.map((digits) => digits[chain])}
              wanted={wanted?.[chain]}
            />
          ))}
        </g>
      );
    });
    return { height: rows * ROW_HEIGHT, content };
  };
  const table = [
    ['Chain', 'Lowest step revealed', 'Step needed'],
    ...lows.map((low, chain) => [chain, low, wanted?.[chain] ?? '']),
  ];
  return (
    <Drawing title={title} draw={draw} table={table}>
      <Key label="Revealed by a signature">
        <Revealed width={12} />
      </Key>
      <Key label="Anyone can hash up to here">
        <rect x={-6} y={-7} width={12} height={14} {...known} />
      </Key>
      <Key label="Still secret">
        <path d="M0 -7v14" {...secret} />
      </Key>
      {wanted && (
        <Key label="Needed, and within reach">
          <Needed reachable size={4} />
        </Key>
      )}
      {wanted && outOfReach(wanted, lows) > 0 && (
        <Key label="Needed, but out of reach">
          <Needed reachable={false} size={4} />
        </Key>
      )}
    </Drawing>
  );
}

const known = { fill: 'var(--public)', 'fill-opacity': 0.22 };
const secret = { stroke: 'var(--secret)', 'stroke-dasharray': '2 3' };
const yOf = (step: number): number => TOP + (LAST_STEP - step + 0.5) * STEP;

function Labels({ right }: { right?: number }): VNode {
  return (
    <g fill="var(--muted)" font-size={13}>
      <text y={yOf(LAST_STEP) + 4}>Public</text>
      <text y={yOf(0) + 4}>Secret</text>
      <path d={`M22 ${yOf(2)}V${yOf(13)}m-4 7l4-7l4 7`} fill="none" stroke="var(--muted)" />
      <text transform={`translate(14 ${yOf(7.5)}) rotate(-90)`} text-anchor="middle">
        hash
      </text>
      <text x={LEFT} y={14}>
        The digest’s digits
      </text>
      {right && (
        <text x={right} y={14} text-anchor="end">
          Checksum
        </text>
      )}
    </g>
  );
}

function Chain({
  x,
  width,
  revealed,
  wanted,
}: {
  x: number;
  width: number;
  revealed: number[];
  wanted?: number;
}): VNode {
  const low = Math.min(...revealed);
  const edge = yOf(low) + STEP / 2;
  return (
    <g transform={`translate(${x} 0)`}>
      <rect x={-width / 2} y={TOP} width={width} height={edge - TOP} {...known} />
      <path d={`M0 ${edge}V${yOf(0) + STEP / 2}`} {...secret} />
      {[...new Set(revealed)].map((step) => (
        <Revealed key={step} width={width} y={yOf(step)} faint={step > low} />
      ))}
      {wanted !== undefined && (
        <Needed reachable={wanted >= low} size={Math.min(4, width / 2)} y={yOf(wanted)} />
      )}
    </g>
  );
}

function Revealed({ width, y = 0, faint }: { width: number; y?: number; faint?: boolean }): VNode {
  return (
    <rect
      x={-width / 2}
      y={y - STEP / 2 + 0.5}
      width={width}
      height={STEP - 1}
      fill="var(--public)"
      opacity={faint ? 0.25 : 1}
    />
  );
}

function Needed({
  reachable,
  size,
  y = 0,
}: {
  reachable: boolean;
  size: number;
  y?: number;
}): VNode {
  if (reachable)
    return (
      <circle cy={y} r={size - 0.5} fill="var(--surface)" stroke="var(--ink)" stroke-width={1.5} />
    );
  const across = 2 * size;
  return (
    <path
      d={`M${-size} ${y - size}l${across} ${across}m0 ${-across}l${-across} ${across}`}
      stroke="var(--attack)"
      stroke-width={2.5}
    />
  );
}
