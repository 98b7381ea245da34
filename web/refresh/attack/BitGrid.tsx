import type { VNode } from 'preact';

const COLUMNS = 32;
const CELL = 12;
/** Notes this many calls old, or older, look alike. */
const OLDEST = 8;

export interface Cell {
  bit: number;
  /** 0 for a note on the share that is in use; otherwise how many calls ago it was read. */
  age: number;
}

/** A block for a 1 and a frame for a 0. A stale note is round, and fades with age. */
function shapeOf({ age }: Cell, position: number): string {
  const [x, y] = [(position % COLUMNS) * CELL, Math.floor(position / COLUMNS) * CELL];
  return age
    ? `M${x + 6} ${y + 2.5}a3.5 3.5 0 0 1 0 7a3.5 3.5 0 0 1 0-7`
    : `M${x + 2} ${y + 2}h8v8h-8z`;
}

/** One share's bits as the attacker has them. Cells that look alike share a path. */
export function BitGrid({ label, cells }: { label: string; cells: (Cell | undefined)[] }): VNode {
  const paths = new Map<string, Cell & { d: string }>();
  cells.forEach((cell, position) => {
    if (!cell) return;
    const age = Math.min(cell.age, OLDEST);
    const look = `${cell.bit} ${age}`;
    paths.set(look, {
      bit: cell.bit,
      age,
      d: (paths.get(look)?.d ?? '') + shapeOf(cell, position),
    });
  });
  return (
    <svg
      class="bit-grid"
      viewBox={`0 0 ${Math.min(COLUMNS, cells.length) * CELL} ${Math.ceil(cells.length / COLUMNS) * CELL}`}
      role="img"
      aria-label={label}
    >
      {[...paths].map(([look, { bit, age, d }]) => {
        const colour = age ? 'var(--plain)' : 'var(--attack)';
        return (
          <path
            key={look}
            d={d}
            fill={bit ? colour : 'none'}
            stroke={colour}
            stroke-width="1.2"
            opacity={1 - (0.7 * age) / OLDEST}
          />
        );
      })}
    </svg>
  );
}
