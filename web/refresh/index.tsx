import type { VNode } from 'preact';
import { Closing } from '../components/Closing.js';
import { Formula, Tex } from '../components/formula.js';
import { Beside, FinePrint, Manual, Power, Section } from '../components/page.js';
import { sources } from '../components/sources.js';
import { Term } from '../components/Term.js';
import { LeakageAttack } from './attack/LeakageAttack.js';
import { CLAIM, provenBits } from './attack/limit.js';
import { CallsToForge, WhatChanges, WholeShare } from './exercises.js';
import { AgainstFirmware } from './PowerAttack.js';
import { ReadTheScalar } from './samplers/ReadTheScalar.js';
import { SamplerCosts, SamplerTraces } from './samplers/Samplers.js';
import snippet from './snippet.js?raw';
import { Clock } from './toy/Clock.js';
import { ToyCurve } from './toy/ToyCurve.js';
import { Walkthrough } from './walkthrough/Walkthrough.js';

export default function Refresh(): VNode {
  return (
    <>
      <Refreshing />
      <Splitting />
      <Leaking />
      <Sampling />
      <AgainstFirmware />
      <Closing snippet={snippet} sources={[sources.pairingMac, sources.kem]}>
        <p>
          The manual says <Manual page="protect-a-key">how to use both schemes</Manual>, and{' '}
          <Manual page="leakage">how they were attacked</Manual>.
        </p>
      </Closing>
    </>
  );
}

function Refreshing(): VNode {
  return (
    <Section title="A new split every time">
      <p>
        One measurement says little about a key. But an ordinary key is the same on every use, so an
        attacker can <a href="#/power">collect a little each time</a> until nothing is left to
        learn. The remedy is never to compute on the same secret twice.
      </p>
      <p>
        Store the key <Tex of="K" /> as two random <Term of="share">shares</Term> that add up to it.
        Either one alone says nothing about the key. After each use, <Term of="refresh" /> them:
        draw a random <Tex of="R" />, which one share gains and the other loses.
      </p>
      <Formula of="(S_1 + R) + (S_2 - R) = K" />
      <Clock />
      <p>
        The real shares are not numbers, but points of an <Term of="elliptic curve" />. Real curves
        have far too many points to draw, so here is a small one. Its points look scattered, but
        they can be added, and adding one point <Tex of="G" /> to itself again and again visits them
        all. So they form the same clock: where it showed 5, read <Tex of="5G" />.
      </p>
      <ToyCurve />
    </Section>
  );
}

function Splitting(): VNode {
  return (
    <Section title="Using a key without touching it">
      <p>
        Shares are no help if the device must add them up to use the key. Points are chosen because
        they have a <Term of="pairing" />: a function <Tex of="e" /> that takes two points and gives
        a number. You need only one fact about it. It is linear in both arguments, which means that
        a sum on either side becomes a product:
      </p>
      <Formula
        of={String.raw`\begin{aligned} e(A + B,\ W) &= e(A, W) \cdot e(B, W) \\ e(A,\ V + W) &= e(A, V) \cdot e(A, W) \end{aligned}`}
      />
      <p>
        The first line gives a <Term of="MAC" />. Hash the message to a point <Tex of="W" />, and
        let its tag come from <Tex of="e(K, W)" />. The device works in two <em>halves</em>, one for
        each share, and multiplies their results:
      </p>
      <Formula
        of={String.raw`\underbrace{e(S_1, W)}_{t_1} \cdot \underbrace{e(S_2, W)}_{t_2} = e(S_1 + S_2, W) = e(K, W)`}
      />
      <p>
        The verifier, a server that nobody can put a probe on, keeps <Tex of="K" /> whole. Step
        through one use of the key, which we name a <em>call</em>.
      </p>
      <Beside figure={<Walkthrough />}>
        <WhatChanges />
      </Beside>
      <p>
        The second line gives a <Term of="KEM" />, by which anyone can send the device a fresh
        secret. Used <Tex of="s" /> times over, that line says <Tex of="e(K, sW) = e(K, W)^s" />. So
        fix a point <Tex of="G_2" />, and publish <Tex of="X = e(K, G_2)" />. A sender picks a
        random <Tex of="s" />, keeps <Tex of="X^s" /> and sends the ciphertext <Tex of="C = sG_2" />
        . The device <em>decapsulates</em> it: it computes <Tex of="e(K, C)" /> in its two halves,
        and has <Tex of="X^s" /> too. Choose “Decapsulate” above to watch.
      </p>
    </Section>
  );
}

function Leaking(): VNode {
  return (
    <Section title="Now let it leak">
      <p>
        Two devices hold the same key, and only one of them refreshes. An attacker watches both. On
        each call it learns a few more bits of each share, and writes them down. Once it has every
        position, it adds its two strings as points, and tags a message of its own. Press Play.
      </p>
      <Beside figure={<LeakageAttack />}>
        <CallsToForge />
        <WholeShare />
      </Beside>
      <p>
        This attacker is a simple one. The scheme’s proof covers any attacker that learns at most{' '}
        <Tex of="L" /> bits about each half’s work on each call, by any function that it likes. On
        the curve BLS12-381, to keep the chance of a forgery under <Power of={CLAIM.log2Risk} /> for{' '}
        <Power of={Math.log2(CLAIM.queries)} /> tags, it allows{' '}
        <Tex of={`L = ${provenBits('bls12-381')}`} />. <a href="#/bounds">The next chapter</a> shows
        where such numbers come from.
      </p>
      <FinePrint title="What the proof assumes, and what it leaves out">
        <p>
          It treats the curve and the hash as ideal, and assumes that{' '}
          <em>only computation leaks</em>: a share at rest gives nothing away. That is why no step
          may touch both shares.
        </p>
        <p>
          Refreshing protects the key, and not what is computed from it. A ciphertext that is
          replayed to a leaking device gives the same secret each time, and that can leak bit by
          bit.
        </p>
      </FinePrint>
    </Section>
  );
}

function Sampling(): VNode {
  return (
    <Section title="The refresh can leak too">
      <p>
        An attacker who learns every <Tex of="R" /> knows how each share follows from the first. All
        its notes are then about one fixed secret again, and the refresh was for nothing. So it
        matters how <Tex of="R" /> is drawn.
      </p>
      <p>
        The obvious way is <Tex of="R = kG" />, for a random whole number <Tex of="k" />, the{' '}
        <Term of="scalar" />. The textbook method, square-and-multiply (on a curve, double-and-add),
        starts from <Tex of="G" /> and goes through the bits of <Tex of="k" /> after the first. It
        doubles for every bit, and adds <Tex of="G" /> only if the bit is 1. An addition takes
        longer than a doubling, and it shows in the <Term of="trace" />.
      </p>
      <ReadTheScalar />
      <p>
        The cure is to make a point without ever having its <Tex of="k" />: pick an <Tex of="x" />,
        and solve the curve’s equation for <Tex of="y" />. Only half of all <Tex of="x" /> have a
        solution. Here are four <Term of="sampler">samplers</Term>, of which the last three differ
        in how they find one. Cofferdam’s default is the last.
      </p>
      <SamplerTraces />
      <FinePrint title="What the real samplers cost">
        <SamplerCosts />
      </FinePrint>
    </Section>
  );
}
