/** What the chapter's figures share. */
import type { VNode } from 'preact';
import { Slider } from '../components/controls.js';
import { settings } from './settings.js';

export const simulated =
  'Real firmware ran on an emulated Cortex-M4 processor. Its power is simulated: each value that an instruction writes gives one sample, its Hamming weight, and this page adds the noise.';

export function NoiseSlider(): VNode {
  return <Slider label="Noise, σ" setting={settings.noise} step={0.25} hint="One bit draws 1" />;
}

export function TracesSlider(): VNode {
  return <Slider label="Traces" setting={settings.traces} />;
}

export function ByteSlider(): VNode {
  return <Slider label="Byte of the key" setting={settings.byte} />;
}
