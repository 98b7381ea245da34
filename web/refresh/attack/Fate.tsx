import type { VNode } from 'preact';
import { useStale } from '../../components/entries.js';
import { Fingerprint } from '../../components/Fingerprint.js';
import { Power, Verdict } from '../../components/page.js';
import { plural } from '../../lib/format.js';
import type { Forgery } from './experiment.js';

/** An attacker with one computer can try every value of this many bits. */
const SEARCHABLE_BITS = 40;

interface Props {
  forgery: Forgery;
  target: string;
  /** How many of the noted bits, in both shares together, come from shares that are gone. */
  stale: number;
}

/** What became of the attacker's forgery, and why. */
export function Fate({ forgery, target, stale }: Props): VNode {
  if (useStale()) return <>No verdict while an entry is refused.</>;
  if (forgery.outcome === 'incomplete')
    return <>The attacker will try a forgery once it has read every position.</>;
  if (forgery.outcome === 'accepted') {
    return (
      <>
        <Verdict good={false}>Forgery accepted.</Verdict> The real verifier takes{' '}
        <Fingerprint bytes={forgery.tag} colour="attack" /> as the tag of “{target}”.
        {stale > 0 &&
          ` Only ${plural(stale, 'bit')} of the notes are stale, and this time they happen to be right.`}
      </>
    );
  }
  if (stale <= SEARCHABLE_BITS) {
    return (
      <>
        <Verdict good={false}>Not safe.</Verdict> This forgery fails, but only{' '}
        {plural(stale, 'bit')} of the notes are stale. On another call they may happen to be right,
        and the attacker could simply try all <Power of={stale} /> values.
      </>
    );
  }
  return forgery.outcome === 'malformed' ? (
    <>
      <Verdict good>No forgery.</Verdict> The notes are scraps of different shares. Together they
      are not even two points of the curve.
    </>
  ) : (
    <>
      <Verdict good>Forgery rejected.</Verdict> The scraps happen to form two points, but their sum
      is not the key.
    </>
  );
}
