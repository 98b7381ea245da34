/** What the chapter's figures share. */
import type { VNode } from 'preact';
import { Choice, Field } from '../components/controls.js';
import { formatRoughly } from '../lib/format.js';
import { settings } from './settings.js';

export const modelled =
  'Instructions are counted in the Renode emulator. Cycles are modelled from them, for memory that never keeps the processor waiting: no board was timed.';

export function secondsOf(cycles: number): number {
  return cycles / (1e6 * settings.clock.value);
}

/** The clock, with every digit that the reader gave it. */
export function formatClock(): string {
  const megahertz = settings.clock.value;
  return megahertz < 1 ? `${Number((1000 * megahertz).toPrecision(12))} kHz` : `${megahertz} MHz`;
}

export function formatMillions(count: number): string {
  return `${formatRoughly(count / 1e6)} million`;
}

export function CoreChoice(): VNode {
  return <Choice label="Core" setting={settings.core} />;
}

export function ClockField(): VNode {
  return (
    <Field label="Clock in MHz" setting={settings.clock} hint="Or with a unit, as in 32.768 kHz" />
  );
}

export function LengthChoice(): VNode {
  return <Choice label="Message bytes" setting={settings.bytes} />;
}
