import { bounds } from 'cofferdam/bounds';
import type { VNode } from 'preact';
import { Closing } from '../components/Closing.js';
import { Formula, Tex } from '../components/formula.js';
import { Section } from '../components/page.js';
import { sources } from '../components/sources.js';
import './bounds.css';
import { Calculator } from './Calculator.js';
import { Constructions } from './Constructions.js';
import { AttemptsExercise, LeakageExercise, LengthExercise } from './exercises.js';
import { Leakage } from './Leakage.js';
import { MacCurves } from './MacCurves.js';
import { Printed } from './Printed.js';
import snippet from './snippet.js?raw';

export default function Bounds(): VNode {
  return (
    <>
      <MacCurves />
      <Section title="Reading the curves">
        <p>
          The attacker sees the tags of <Tex of="q" /> messages, each up to <Tex of="\rho" /> blocks
          long, and then tries <Tex of="q_v" /> forgeries with <Tex of="t" />
          -bit tags. The chance that one is accepted is its <em>advantage</em>, and a bound is a
          ceiling on that, whatever the attacker does. Here is Chaskey’s:
        </p>
        <Formula of={bounds.chaskey.formula.latex} />
        <p>
          The last term is plain guessing. The first is the birthday bound: among <Tex of="q\rho" />{' '}
          blocks there are about <Tex of="(q\rho)^2" /> pairs, and one pair that collides inside the
          MAC gives a forgery. Both axes are logarithmic, so a square is a line of slope two: twice
          the messages, four times the risk.
        </p>
        <LengthExercise />
      </Section>
      <Section title="Why MAC611’s line is flat">
        <p>
          MAC611 hashes the message to only 61 bits, and two given messages collide with probability
          up to <Tex of="\varepsilon = 2^{-50}" />. That is why it starts so high. But it enciphers
          each hash together with a fresh nonce, so equal hashes give unrelated tags. The attacker
          cannot see a collision, and must bet on one blindly. Watching more messages hardly helps,
          until there are so many that the cipher’s own outputs stop looking random. Let the nonces
          repeat, and the birthday bound is back.
        </p>
        <p>
          So how the hash is hidden matters as much as the hash. Here are the usual ways, for a hash{' '}
          <Tex of="H" /> and a nonce <Tex of="N" />. <Tex of="F" /> is a random function.{' '}
          <Tex of="E" /> is a block cipher, which never repeats an output, and so in the end can be
          told from <Tex of="F" />.
        </p>
        <Constructions />
      </Section>
      <Section title="From a bound to a calendar">
        <p>
          Choose the risk that you can accept, solve the bound for <Tex of="q" />, and divide by
          your rate. Count every device: an attacker who is content to break any one of a million
          keys has a million chances.
        </p>
        <Calculator />
        <AttemptsExercise />
      </Section>
      <Section title="A printed bound can be wrong">
        <p>
          No attack can beat a true bound, so one attack is enough to refute a false one. With
          repeated nonces, MAC611’s paper promises about <Tex of="2^{-60}" /> after one message. Yet
          take a message of 1,024 words, add one to the first and subtract one from the last. The
          hash changes by <Tex of="h\,(h^{1023} - 1)" />, which is zero for 1,024 of the{' '}
          <Tex of="2^{61} - 1" /> values of its secret <Tex of="h" />. The old tag then fits the new
          message with probability <Tex of="2^{-51}" />.
        </p>
        <p>
          Most other printed bounds are true but narrow: they cover one forgery attempt, say, or
          only a full-length tag. The package uses the corrected forms unless you ask for the
          printed ones.
        </p>
        <Printed />
      </Section>
      <Section title="When the device leaks">
        <p>
          The pairing schemes of <a href="#/refresh">chapter 1</a> let each half of every call leak{' '}
          <Tex of="L" /> bits. In a group of order <Tex of="r" />, the KEM’s bound is
        </p>
        <Formula of={bounds.kem.formula.latex} />
        <p>
          The exponent holds the leakage of one call, and not of all <Tex of="q" />: that is what
          refreshing the shares buys. Each leaked bit multiplies the KEM’s bound by 4, and the
          pairing MAC’s by 16.
        </p>
        <p>
          The chart has two curves for each scheme. The KEM, called BEG-KEM, has two proofs: in one
          a leak is at most <Tex of="L" /> bits long, and in the other it may be of any length, but
          takes at most <Tex of="L" /> bits of <em>min-entropy</em> (of unpredictability) from the
          secrets. The pairing MAC’s paper prints a table that allows far more leakage than its own
          theorem does, and the package follows the theorem.
        </p>
        <Leakage />
        <LeakageExercise />
      </Section>
      <Closing
        snippet={snippet}
        sources={[sources.mac611, sources.elimac, sources.pairingMac, sources.kem]}
      />
    </>
  );
}
