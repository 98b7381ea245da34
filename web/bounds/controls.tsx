/** Controls that more than one of the chapter's figures shows. */
import type { VNode } from 'preact';
import { Slider } from '../components/controls.js';
import { formatBytes, formatRoughly } from '../lib/format.js';
import { settings } from './settings.js';

export function LengthSlider(): VNode {
  const { bytes } = settings;
  return (
    <Slider label="Message length in bytes" setting={bytes} hint={formatBytes(bytes.value)} log />
  );
}

export function AttemptsSlider(): VNode {
  return (
    <Slider
      label="Forgery attempts"
      setting={settings.attempts}
      hint="Wrong tags that the verifier will look at"
      log
    />
  );
}

export function RiskSlider(): VNode {
  const { risk } = settings;
  const odds = 1 / risk.value;
  const hint = `1 in ${odds < 1e15 ? formatRoughly(odds) : odds.toExponential(1).replace('+', '')}`;
  return <Slider label="Acceptable risk" setting={risk} hint={hint} log />;
}

export function KeysSlider(): VNode {
  return <Slider label="Keys" setting={settings.keys} hint="A forgery under any one counts" log />;
}
