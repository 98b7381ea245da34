import { line } from 'd3-shape';
import type { VNode } from 'preact';
import { placeNames } from './labels.js';
import { CHARACTER_WIDTH, isBars, SWATCH_WIDTH, type Layout } from './layout.js';
import { Dot, Hatch, strokeOf, styleOf, type Style } from './looks.js';
import { thin } from './scales.js';
import type { ChartProps, Point, Rule, Series } from './types.js';

export function Axes({ chart, layout }: { chart: ChartProps; layout: Layout }): VNode {
  const { x, y, left, right, top, bottom, leaning } = layout;
  return (
    <g fill="var(--muted)">
      <text y={16} fill="var(--ink)" font-weight="600">
        {chart.y.label}
      </text>
      {y.ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${y.place(tick)})`}>
          <path d={`M${left} 0H${right}`} stroke="var(--line)" />
          <text x={left - 8} dy="0.35em" text-anchor="end">
            <Tick text={y.format(tick)} />
          </text>
        </g>
      ))}
      {x.ticks.map((tick) => (
        <g key={tick} transform={`translate(${x.place(tick)} ${bottom})`}>
          <path d="M0 0v5" stroke="var(--muted)" />
          <text
            transform={leaning ? 'translate(4 16) rotate(-40)' : 'translate(0 21)'}
            text-anchor={leaning ? 'end' : 'middle'}
          >
            <Tick text={x.format(tick)} />
          </text>
        </g>
      ))}
      <path d={`M${left} ${top}V${bottom}H${right}`} fill="none" stroke="var(--muted)" />
      <text
        x={(left + right) / 2}
        y={layout.titleY}
        text-anchor="middle"
        fill="var(--ink)"
        font-weight="600"
      >
        {chart.x.label}
      </text>
    </g>
  );
}

/** Sets `2^-32` as a power. Unicode's raised digits are too small for a projector. */
function Tick({ text }: { text: string }): VNode {
  const [base, exponent] = text.split('^');
  return (
    <>
      {base}
      {exponent && (
        <tspan dy={-5} font-size={12}>
          {exponent.replace('-', '−')}
        </tspan>
      )}
    </>
  );
}

/** Every series, with its name. `id` makes the names of patterns unique on the page. */
export function Plot({
  id,
  chart,
  layout,
}: {
  id: string;
  chart: ChartProps;
  layout: Layout;
}): VNode {
  const { series, rules = [] } = chart;
  const { x, y, left, right, top, bottom, legend } = layout;
  const bars = series.filter(isBars);
  const lines = series.map(({ name, points }) => ({
    name,
    pixels: thin(points, x.place)
      .map(([at, value]): Point => [x.place(at), y.place(value)])
      .filter(([, at]) => Number.isFinite(at)),
  }));
  const taken = rules.flatMap((rule) => roomOf(rule, rules, layout));
  const places = series.length > 1 ? placeNames(lines, taken, layout) : [];
  return (
    <>
      <clipPath id={id}>
        <rect x={left - 6} y={top - 6} width={right - left + 12} height={bottom - top + 6} />
      </clipPath>
      {series.map((each, i) => {
        const { name, kind = 'line' } = each;
        const style = styleOf(series, i);
        // Hatching tells series apart. On a lone one it would only hide the shape of thin bars.
        const hatched = kind === 'bars' && series.length > 1;
        const fill = hatched ? `url(#${id}-${i})` : style.colour;
        const bar = barOf(layout, bars.indexOf(each), bars.length);
        const key = legend[bars.indexOf(each)];
        return (
          <g key={name} data-series={name}>
            {hatched && <Hatch id={`${id}-${i}`} {...style} />}
            <g clip-path={`url(#${id})`}>
              {kind === 'bars' ? (
                <path d={lines[i].pixels.map(bar).join('')} fill={fill} />
              ) : (
                <Marks kind={kind} style={style} pixels={lines[i].pixels} />
              )}
            </g>
            {hatched && (
              <g transform={`translate(${key.x} ${key.y})`}>
                <rect x={10} y={-12} width={SWATCH_WIDTH - 10} height={14} fill={fill} />
                <text x={SWATCH_WIDTH + 6} fill="var(--ink)">
                  {name}
                </text>
              </g>
            )}
          </g>
        );
      })}
      {places.map(
        (place, i) =>
          place &&
          !isBars(series[i]) && (
            <text
              key={i}
              class="line-name"
              transform={`translate(${place.x} ${place.y}) rotate(${(180 * place.angle) / Math.PI})`}
              dy="0.33em"
              text-anchor="middle"
              font-weight="600"
              fill={styleOf(series, i).colour}
              {...halo}
            >
              {series[i].name}
            </text>
          ),
      )}
    </>
  );
}

/** Keeps words readable where a line passes behind them. */
const halo = {
  stroke: 'var(--surface)',
  'stroke-width': 4,
  'stroke-linejoin': 'round',
  'paint-order': 'stroke',
} as const;

function barOf({ band, bottom }: Layout, place: number, count: number): (top: Point) => string {
  const width = Math.min((band * 0.8) / count, 64);
  const shift = (place - count / 2) * width;
  return ([x, y]) => `M${x + shift} ${bottom}V${y}h${Math.max(width * 0.92, 1)}V${bottom}z`;
}

function Marks({
  kind,
  style,
  pixels,
}: {
  kind: Series['kind'];
  style: Style;
  pixels: Point[];
}): VNode {
  return (
    <>
      {kind !== 'dots' && (
        <path
          d={line<Point>().digits(1)(pixels) ?? ''}
          {...strokeOf(style)}
          stroke-linejoin="round"
        />
      )}
      {kind !== 'line' && pixels.map(([x, y], i) => <Dot key={i} {...style} x={x} y={y} />)}
    </>
  );
}

/** A rule's two ends, and the two ends of its label. The labels of upright rules are staggered. */
function roomOf(rule: Rule, rules: Rule[], layout: Layout): [line: Point[], label: Point[]] {
  const { left, right, top, bottom } = layout;
  const width = rule.label.length * CHARACTER_WIDTH;
  if (rule.x === undefined) {
    const y = layout.y.place(rule.y ?? 0);
    return [
      [
        [left, y],
        [right, y],
      ],
      [
        [right - 6, y - 10],
        [right - 6 - width, y - 10],
      ],
    ];
  }
  const x = layout.x.place(rule.x);
  const y = top + 12 + 18 * rules.filter((each) => each.x !== undefined).indexOf(rule);
  const side = x > (left + right) / 2 ? -1 : 1;
  return [
    [
      [x, top],
      [x, bottom],
    ],
    [
      [x + 6 * side, y],
      [x + (6 + width) * side, y],
    ],
  ];
}

export function RuleLine({
  rule,
  rules,
  layout,
}: {
  rule: Rule;
  rules: Rule[];
  layout: Layout;
}): VNode | null {
  const { left, right, top, bottom } = layout;
  const [[[x, y], end], [start, finish]] = roomOf(rule, rules, layout);
  if (x < left || x > right || y < top || y > bottom) return null;
  return (
    <g>
      <path d={`M${x} ${y}L${end.join()}`} stroke="var(--ink)" stroke-dasharray="3 3" />
      <text
        x={start[0]}
        y={start[1] + 4}
        text-anchor={finish[0] < start[0] ? 'end' : 'start'}
        fill="var(--ink)"
        {...halo}
      >
        {rule.label}
      </text>
    </g>
  );
}
