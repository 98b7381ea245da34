import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { useWidth } from '../lib/use-width.js';
import { tableOf } from './chart/download.js';
import { Downloads } from './chart/Downloads.js';
import { FONT_SIZE, layOut } from './chart/layout.js';
import { Axes, Plot, RuleLine } from './chart/parts.js';
import { Readout } from './chart/Readout.js';
import type { ChartProps } from './chart/types.js';

export type { Axis, Point, Rule, Series } from './chart/types.js';

/** Lines, dots and bars, drawn at the width available, with downloads as SVG and CSV. */
export function Chart(chart: ChartProps): VNode {
  const { title, rules = [], labels = [] } = chart;
  const id = useId();
  const [element, width] = useWidth();
  const layout = width > 0 && layOut(chart, width);

  return (
    <div class="chart" ref={element} data-chart={title} aria-busy={!layout}>
      {layout && (
        <>
          <svg
            width={width}
            height={layout.height}
            viewBox={`0 0 ${width} ${layout.height}`}
            font-size={FONT_SIZE}
            role="img"
            aria-label={title}
          >
            <Axes chart={chart} layout={layout} />
            <Plot id={id} chart={chart} layout={layout} />
            {rules.map((rule) => (
              <RuleLine key={rule.label} rule={rule} rules={rules} layout={layout} />
            ))}
            {labels.map(({ text, x, y }, i) => (
              <text
                key={i}
                x={layout.x.place(x)}
                y={layout.y.place(y)}
                text-anchor="middle"
                fill="var(--ink)"
                font-weight="600"
              >
                {text}
              </text>
            ))}
          </svg>
          <Readout chart={chart} layout={layout} />
        </>
      )}
      <Downloads title={title} within={element} table={() => tableOf(chart)} />
    </div>
  );
}
