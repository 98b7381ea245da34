import { bounds } from 'cofferdam/bounds';
import type { VNode } from 'preact';
import { Closing } from '../components/Closing.js';
import { Formula, Tex } from '../components/formula.js';
import { Beside, FinePrint, Manual, Section } from '../components/page.js';
import { sources } from '../components/sources.js';
import { Term } from '../components/Term.js';
import './bounds.css';
import { Calculator } from './Calculator.js';
import { Constructions } from './Constructions.js';
import { AttemptsExercise, LeakageExercise, LengthExercise } from './exercises.js';
import { Leakage } from './Leakage.js';
import { MacCurves, OneCurve, TwoCurves } from './MacCurves.js';
import { Printed } from './Printed.js';
import snippet from './snippet.js?raw';

export default function Bounds(): VNode {
  return (
    <>
      <OneBound />
      <FlatLine />
      <Cliff />
      <Section title="From a bound to a calendar">
        <p>
          Choose the risk that you can accept, solve the bound for <Tex of="q" />, and divide by
          your rate. Count every device: an attacker who is content to break any one of a million
          keys has a million chances, so the bound is multiplied by the number of keys.
        </p>
        <Calculator />
      </Section>
      <Leaking />
      <Corrections />
      <Closing
        snippet={snippet}
        sources={[sources.mac611, sources.elimac, sources.pairingMac, sources.kem]}
      >
        <p>
          The manual lists <Manual page="bounds">every bound, with its assumptions</Manual>.
        </p>
      </Closing>
    </>
  );
}

function OneBound(): VNode {
  return (
    <Section title="Reading one curve" at="reading-the-curves">
      <p>
        An attacker watches one key tag <Tex of="q" /> messages, and then tries a{' '}
        <Term of="forgery" />. The chance that it is accepted is the attacker’s{' '}
        <Term of="advantage" />. A <Term of="bound" /> is a proven ceiling on that chance, whatever
        the attacker does. Take Chaskey, a <Term of="MAC" /> that reads a message in blocks of 16
        bytes. If each message has <Tex of="\rho" /> blocks, its bound is about
      </p>
      <Formula of={String.raw`\frac{5\,(q\rho)^2}{2^{128}}`} />
      <p>
        This is the <Term of="birthday bound" />. Among <Tex of="q\rho" /> blocks there are about{' '}
        <Tex of="(q\rho)^2" /> pairs, and one pair that collides inside the MAC gives a forgery. So
        twice the messages mean four times the risk. Both axes below count in powers of two, which
        makes that a straight line. Replace the key before the line crosses the risk that you
        accept.
      </p>
      <Beside figure={<OneCurve />}>
        <LengthExercise />
      </Beside>
      <p>
        The worked line holds two small terms more. The attempt at a forgery counts as one more
        message, and it may also simply guess the 128-bit tag.
      </p>
    </Section>
  );
}

function FlatLine(): VNode {
  return (
    <Section title="Why MAC611’s line is flat">
      <p>
        <a href="#/macs">MAC611</a> hashes the message to only 61 bits, and two given messages
        collide with probability up to <Tex of="\varepsilon = 2^{-50}" />. That is why its line
        starts so high. But it encrypts each hash together with a fresh <Term of="nonce" />, so
        equal hashes give unrelated tags. The attacker cannot see a collision, and must bet on one
        blindly.
      </p>
      <p>
        Watching more messages hardly helps, until there are so many that the cipher’s own outputs
        stop looking random. What does help is betting more often. And if the nonces repeat,
        collisions show, and the birthday bound is back.
      </p>
      <Beside figure={<TwoCurves />}>
        <AttemptsExercise />
      </Beside>
      <FinePrint title="Other ways to hide a hash">
        <p>
          How the hash is hidden matters as much as the hash. Here are the usual ways, for a hash{' '}
          <Tex of="H" /> and a nonce <Tex of="N" />. <Tex of="F" /> is a secret random function,
          also called a PRF. <Tex of="E" /> and <Tex of="E'" /> are block ciphers.
        </p>
        <Constructions />
      </FinePrint>
    </Section>
  );
}

function Cliff(): VNode {
  return (
    <Section title="Seven curves, and a cliff">
      <p>
        LightMAC and EliMAC take no nonce, and nor does CBC-MAC, which chains a cipher over the
        blocks. So all three climb as Chaskey does. GMAC and Poly1305-AES hash with a polynomial as
        MAC611 does. They hide the hash by adding the AES encryption of the nonce to it, like a
        one-time pad. Their lines are flat and low, and then rise like a cliff near{' '}
        <Tex of="q = 2^{64}" />.
      </p>
      <p>
        The cliff is there because those pads are not quite random. A <Term of="block cipher" />{' '}
        never gives the same output twice, so each pad rules out a value for all the others. The
        proof pays for that with a factor of about
      </p>
      <Formula of={String.raw`\exp\left(\frac{q^2}{2^{129}}\right)`} />
      <p>
        Up to <Tex of="2^{64}" /> messages, the factor is less than 2. But <Tex of="q" /> stands in
        the exponent: at <Tex of="2^{67}" /> it is <Tex of="2^{46}" />, and one doubling later
        nothing is left of the promise.
      </p>
      <MacCurves />
    </Section>
  );
}

function Leaking(): VNode {
  return (
    <Section title="When the device leaks">
      <p>
        The two schemes that <a href="#/refresh">refresh their shares</a> let each half of every
        call leak <Tex of="L" /> bits. On a curve with <Tex of="r" /> points, after <Tex of="q" />{' '}
        calls, the bound of the <Term of="KEM" /> is
      </p>
      <Formula of={bounds.kem.formula.latex} />
      <p>
        The exponent holds the leakage of one call, and not of all <Tex of="q" />: that is what
        refreshing buys. Each leaked bit multiplies the KEM’s bound by 4, and the pairing MAC’s by
        16. The KEM’s authors call it BEG-KEM, and their proof lets a leak be of any length, if it
        takes at most <Tex of="L" /> bits of <Term of="min-entropy" /> from the secrets.
      </p>
      <Beside figure={<Leakage />}>
        <LeakageExercise />
      </Beside>
    </Section>
  );
}

function Corrections(): VNode {
  return (
    <Section title="A printed bound can be wrong">
      <p>
        No attack can beat a true bound, so one attack is enough to refute a false one. With
        repeated nonces, MAC611’s paper promises about <Tex of="2^{-60}" /> after one message, and
        there is an attack that succeeds with probability <Tex of="2^{-51}" />. Most other printed
        bounds are true but narrow: they cover one attempt at a forgery, say, or only a full-length
        tag. This chapter uses the corrected forms unless you ask for the printed ones.
      </p>
      <FinePrint title="The attack">
        <p>
          Take a message of 1,024 words, add one to the first and subtract one from the last. The
          hash changes by <Tex of="h\,(h^{1023} - 1)" />, which is zero for 1,024 of the{' '}
          <Tex of="2^{61} - 1" /> values of its secret <Tex of="h" />. For those, the old tag fits
          the new message.
        </p>
      </FinePrint>
      <Printed />
    </Section>
  );
}
