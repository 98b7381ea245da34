import { bounds } from 'cofferdam/bounds';
import type { VNode } from 'preact';
import { Closing } from '../components/Closing.js';
import { Formula, Tex } from '../components/formula.js';
import { Power, Section } from '../components/page.js';
import { sources } from '../components/sources.js';
import { LeakageAttack } from './attack/LeakageAttack.js';
import { CallsToForge, WhatChanges, WholeShare } from './exercises.js';
import { PowerAttack } from './PowerAttack.js';
import { ReadTheScalar } from './samplers/ReadTheScalar.js';
import { SamplerCosts, SamplerTraces } from './samplers/Samplers.js';
import snippet from './snippet.js?raw';
import { ToyCurve } from './toy/ToyCurve.js';
import { Walkthrough } from './walkthrough/Walkthrough.js';

export default function Refresh(): VNode {
  return (
    <>
      <Walkthrough />
      <Splitting />
      <Refreshing />
      <Leaking />
      <Measuring />
      <Sampling />
      <Closing snippet={snippet} sources={[sources.pairingMac, sources.kem]} />
    </>
  );
}

function Splitting(): VNode {
  return (
    <Section title="Using a key without touching it">
      <p>
        A chip’s power draw depends on the data that it handles. One measurement says little about a
        key, but an ordinary key is the same on every use, so an attacker can collect a little each
        time until nothing is left to learn.
      </p>
      <p>
        Here the key <Tex of="K" /> is a point on an elliptic curve, and the device stores only two
        random points that add up to it: <Tex of="S_1 + S_2 = K" />. Either share alone says nothing
        about the key. To compute with them apart, the scheme uses a <em>pairing</em>, a function{' '}
        <Tex of="e" /> that takes two points and gives a number. You need only one fact about it,
        which is that it turns sums into products:
      </p>
      <Formula
        of={String.raw`\underbrace{e(S_1, W)}_{t_1} \cdot \underbrace{e(S_2, W)}_{t_2} = e(S_1 + S_2, W) = e(K, W)`}
      />
      <p>
        For a <strong>tag</strong>, <Tex of="W" /> is the hash of the message. The verifier, a
        server that nobody can put a probe on, keeps <Tex of="K" /> whole and computes{' '}
        <Tex of="e(K, W)" /> directly.
      </p>
      <p>
        The same trick gives a <strong>key encapsulation</strong>, by which anyone can send the
        device a fresh secret. With a fixed point <Tex of="G_2" /> of the pairing’s second group,
        the public key is <Tex of="X = e(K, G_2)" />. A sender picks a random <Tex of="s" />, keeps{' '}
        <Tex of="X^s" /> and sends <Tex of="C = sG_2" />. The device <em>decapsulates</em> it, and
        gets <Tex of="e(K, C) = X^s" /> too.
      </p>
      <WhatChanges />
    </Section>
  );
}

function Refreshing(): VNode {
  return (
    <Section title="A new split every time">
      <p>
        On each call the first half draws a random point <Tex of="R" />. One share gains it, and the
        other loses it:
      </p>
      <Formula of="(S_1 + R) + (S_2 - R) = K" />
      <p>
        Since <Tex of="R" /> can be any point, the new <Tex of="S_1" /> can be any point too,
        whatever the old one was. Real curves have far too many points to draw, so watch it on a
        small one. Its points look scattered, but adding one point <Tex of="G" /> to itself again
        and again visits them all. In that order, adding points is like adding hours on a clock.
      </p>
      <ToyCurve />
    </Section>
  );
}

const CLAIM = { log2Risk: -32, queries: 2 ** 20, curve: 'bls12-381' } as const;

function Leaking(): VNode {
  return (
    <Section title="Now let it leak">
      <p>
        Two devices hold the same key, and only one of them refreshes. An attacker watches both. On
        each call it learns a few more bits of each share, and writes them down. Once it has every
        position, it adds its two strings as points, and tags a message of its own. Press Play.
      </p>
      <LeakageAttack />
      <CallsToForge />
      <WholeShare />
      <p>
        This attacker is a simple one. The proof covers any attacker that learns at most{' '}
        <Tex of="L" /> bits about each half’s work on each call, by any function that it likes. For{' '}
        <Power of={Math.log2(CLAIM.queries)} /> tags on BLS12-381 and a risk of{' '}
        <Power of={CLAIM.log2Risk} />, it allows only{' '}
        <Tex of={`L = ${Math.floor(bounds.pairingMac.maxLeakedBits(CLAIM))}`} /> (see{' '}
        <a href="#/bounds">the chapter on bounds</a>). It treats the groups and the hash as ideal,
        and assumes that <em>only computation leaks</em>: a share at rest gives nothing away. That
        is why no step may touch both shares.
      </p>
      <p>
        Refreshing protects the key, and not what is computed from it. A ciphertext that is replayed
        to a leaking device gives the same secret each time, and that can leak bit by bit.
      </p>
    </Section>
  );
}

function Measuring(): VNode {
  return (
    <Section title="The same, against firmware">
      <p>
        A real attacker does not read bits. It measures power, which follows the number of ones in
        each result, under a lot of noise. A pairing multiplies each 32-bit <em>limb</em> of a share
        by public numbers. So the attacker guesses a limb, predicts those products, and keeps the
        guess that correlates best with the measurements. More traces average the noise away, but
        only if the limb is the same in all of them.
      </p>
      <PowerAttack />
      <p>
        Refreshing makes more traces useless. It does nothing about a single trace that is clear
        enough, or long enough, to give a share away. The attacker above sees only the start of each
        pairing. Given the products of one whole tag, the same attack forges against the refreshed
        key in 4 of 4 trials at noise 2. That is the leakage which must stay bounded.
      </p>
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
        The obvious way is <Tex of="R = kG" />, for a fixed point <Tex of="G" /> and a random number{' '}
        <Tex of="k" />. The textbook method, square-and-multiply (on a curve, double-and-add),
        starts from <Tex of="G" /> and goes through the bits of <Tex of="k" /> after the first. It
        doubles for every bit, and adds <Tex of="G" /> only if the bit is 1. An addition takes
        longer than a doubling, and it shows.
      </p>
      <ReadTheScalar />
      <p>
        The cure is to make a point without ever having its <Tex of="k" />: pick an <Tex of="x" />,
        and solve the curve’s equation for <Tex of="y" />. Only half of all <Tex of="x" /> have a
        solution, and the other three samplers differ in how they find one. The library’s default is{' '}
        <code>encoding</code>.
      </p>
      <SamplerTraces />
      <SamplerCosts />
    </Section>
  );
}
