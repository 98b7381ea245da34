import type { VNode } from 'preact';
import { Chart } from '../../components/Chart.js';
import type { PowerTrace } from '../models/power-trace.js';

interface Props {
  title: string;
  trace: PowerTrace;
  height: number;
  /** Writes each operation's initial over its pulse. */
  labelled?: boolean;
}

export function TraceChart({ title, trace: { samples, pulses }, height, labelled }: Props): VNode {
  return (
    <Chart
      title={title}
      height={height}
      x={{ label: 'Time' }}
      y={{ label: 'Power', domain: [-0.6, 2.1], ticks: [0, 1] }}
      series={[
        {
          name: 'Power',
          colour: 'public',
          fine: true,
          points: samples.map((power, time) => [time, power]),
        },
      ]}
      labels={
        labelled
          ? pulses.map(({ operation, middle }) => ({
              text: operation[0].toUpperCase(),
              x: middle,
              y: 1.8,
            }))
          : []
      }
    />
  );
}
