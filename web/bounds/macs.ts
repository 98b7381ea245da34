/** One description of how a key is used, put to MACs that do not all take the same inputs. */
import { bounds, type MacBound, type MacUsage } from 'cofferdam/bounds';
import type { Axis, Point } from '../components/Chart.js';
import type { Colour } from '../components/colours.js';
import { formatNumber } from '../lib/format.js';
import { macIds } from '../lib/macs.js';
import { range } from '../lib/range.js';
import { settings } from './settings.js';

export type Usage = Required<Omit<MacUsage, 'queries'>> & {
  tagLength: number;
  noncesRepeat: boolean;
};

const { mac611, elimac, lightmac, chaskey, gmac, poly1305, cbcMac } = bounds;
export const macs: MacBound[] = [mac611, elimac, lightmac, chaskey, gmac, poly1305, cbcMac];

export const queriesAxis = { label: 'Messages tagged under one key, q', scale: 'log2' } as const;

export function oddsAxis(keys = 1): Axis {
  const under = keys > 1 ? ` under any of ${formatNumber(keys)} keys` : '';
  return { label: `Chance of a forgery${under}, at most`, scale: 'log2' };
}

const { bytes, attempts, keys, tag, repeat, printed, risk } = settings;
/** Every curve and every table follows all of these, so that they give one answer. */
export const usageSettings = [bytes, attempts, keys, tag, repeat, printed, risk];

export function colourOf(mac: MacBound): Colour {
  return macIds.find((name) => bounds[name] === mac) ?? 'plain';
}

export function chosenUsage(): Usage {
  return {
    messageBytes: settings.bytes.value,
    forgeryAttempts: settings.attempts.value,
    keys: settings.keys.value,
    tagLength: settings.tag.value,
    noncesRepeat: settings.repeat.value,
    printed: settings.printed.value,
  };
}

export function nameOf({ name, heuristic }: MacBound): string {
  return heuristic ? `${name} (heuristic)` : name;
}

/** These bounds assume fresh nonces, and one repeat gives the hash key away. */
export function isBroken(mac: MacBound, { noncesRepeat }: Usage): boolean {
  return noncesRepeat && (mac === gmac || mac === poly1305);
}

function inputsOf(mac: MacBound, usage: Usage): Usage {
  const known = Object.entries(usage).filter(([name]) => mac.inputs.includes(name));
  return Object.fromEntries(known) as Usage;
}

export function log2Odds(mac: MacBound, usage: Usage, queries: number): number {
  return isBroken(mac, usage) ? 0 : mac.log2Advantage({ ...inputsOf(mac, usage), queries });
}

export function messagesAllowed(mac: MacBound, usage: Usage, risk: number): number {
  const log2Risk = Math.log2(risk);
  return isBroken(mac, usage) ? 0 : mac.maxQueries({ ...inputsOf(mac, usage), log2Risk });
}

export function curveOf(mac: MacBound, usage: Usage): Point[] {
  return range(0, 96).map((power) => [power, log2Odds(mac, usage, 2 ** power)]);
}
