import { bounds } from 'cofferdam/bounds';
import type { InspectCurve } from 'cofferdam/inspect';

export const CLAIM = { log2Risk: -32, queries: 2 ** 20 };

/** The bits that the proof lets each half leak on each call, for that use and risk. */
export function provenBits(curve: InspectCurve): number {
  return bounds.pairingMac.maxLeakedBits({ ...CLAIM, curve });
}
