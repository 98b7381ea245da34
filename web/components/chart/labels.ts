/** Finds room for each line's name beside the line itself, so that a chart needs no legend. */
import type { Layout } from './layout.js';
import type { Point } from './types.js';

export interface Place {
  x: number;
  y: number;
  /** In radians. */
  angle: number;
}

const CHARACTER_WIDTH = 6.8;
const HALF_HEIGHT = 8;
const DISTANCE = 12;
const SPACING = 7;
const STOPS = 24;
const STEEPEST = 1.15;

/** `taken` holds other lines and words to keep clear of. A line outside the plot gets no place. */
export function placeNames(
  lines: { name: string; pixels: Point[] }[],
  taken: Point[][],
  layout: Layout,
): (Place | undefined)[] {
  const dots = lines.map(({ pixels }) => dotsAlong(pixels).filter((dot) => within(dot, layout)));
  const words = taken.flatMap(dotsAlong);
  return lines.map(({ name }, i) => {
    const half = (name.length * CHARACTER_WIDTH) / 2;
    const others = dots.filter((_, other) => other !== i).flat();
    const costOf = (place: Place): number =>
      1000 * outlineOf(place, half).filter((dot) => !within(dot, layout, 14)).length +
      200 * covered(words, place, half + 4, HALF_HEIGHT) +
      20 * covered(dots[i], place, half + 2, HALF_HEIGHT) +
      30 * covered(others, place, half + 2, HALF_HEIGHT) +
      // A name that lies as near to another line could be taken for that line's.
      2 * covered(others, place, half + 8, DISTANCE + 5) +
      Math.abs(place.x - 0.4 * layout.left - 0.6 * layout.right) / layout.width;
    // Lines that have reached the top of the plot run together there.
    const apart = dots[i].filter(([, y]) => y > layout.top + HALF_HEIGHT);
    const [best] = candidates(apart.length ? apart : dots[i], half)
      .map(({ bias, ...place }) => ({ place, cost: bias + costOf(place) }))
      .sort((a, b) => a.cost - b.cost);
    if (dots[i].length === 0) return undefined;
    words.push(...dotsAlong(outlineOf(best.place, half)));
    return best.place;
  });
}

function within([x, y]: Point, { left, right, top, bottom }: Layout, slack = 0.5): boolean {
  return x >= left - 0.5 && x <= right + slack && y >= top - slack && y <= bottom + 0.5;
}

/** Points along a line, close enough together that no name can lie between two of them. */
function dotsAlong(pixels: Point[]): Point[] {
  const dots = pixels.slice(0, 1);
  for (const [x, y] of pixels.slice(1)) {
    const [fromX, fromY] = dots[dots.length - 1];
    const steps = Math.min(200, Math.floor(Math.hypot(x - fromX, y - fromY) / SPACING));
    for (let step = 1; step <= steps; step++)
      dots.push([fromX + ((x - fromX) * step) / steps, fromY + ((y - fromY) * step) / steps]);
  }
  return dots;
}

/** A name may lie along a straight stretch of its line, which reads best, or level beside it. */
function candidates(dots: Point[], half: number): (Place & { bias: number })[] {
  const stride = Math.ceil(dots.length / STOPS);
  const reach = Math.ceil(half / SPACING / 1.3);
  return dots.flatMap(([x, y], i) => {
    if (i % stride) return [];
    const level = [
      [0, -DISTANCE - 2],
      [0, DISTANCE + 2],
      [half + DISTANCE, 0],
      [-half - DISTANCE, 0],
      [half + 4, -DISTANCE],
      [-half - 4, DISTANCE],
    ].map(([dx, dy]) => ({ x: x + dx, y: y + dy, angle: 0, bias: 4 }));
    if (i < reach || i + reach >= dots.length) return level;
    const [[x0, y0], [x1, y1]] = [dots[i - reach], dots[i + reach]];
    const angle = Math.atan2(y1 - y0, x1 - x0);
    const straight = Math.hypot(x1 - x0, y1 - y0) > 1.9 * reach * SPACING;
    if (!straight || Math.abs(angle) > STEEPEST) return level;
    const along = [-DISTANCE, DISTANCE].map((side) => ({
      x: x - side * Math.sin(angle),
      y: y + side * Math.cos(angle),
      angle,
      bias: Number(side > 0),
    }));
    return [...along, ...level];
  });
}

function outlineOf({ x, y, angle }: Place, half: number): Point[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [-1, 1, 1, -1, -1].map((end, i): Point => {
    const [along, across] = [end * half, i === 2 || i === 3 ? 5 : -5];
    return [x + along * cos - across * sin, y + along * sin + across * cos];
  });
}

/** How many of the dots lie in a box of that half width and half height, about the place. */
function covered(dots: Point[], { x, y, angle }: Place, half: number, height: number): number {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  let count = 0;
  for (const dot of dots) {
    const dx = dot[0] - x;
    const dy = dot[1] - y;
    if (Math.abs(dy * cos - dx * sin) < height && Math.abs(dx * cos + dy * sin) < half) count++;
  }
  return count;
}
