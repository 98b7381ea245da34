import './macs.css';
import type { VNode } from 'preact';
import { Closing } from '../components/Closing.js';
import { Formula, Tex } from '../components/formula.js';
import { Beside, FinePrint, Manual, Section } from '../components/page.js';
import { sources } from '../components/sources.js';
import { Term } from '../components/Term.js';
import { AesFigure, RoundsFigure } from './AesFigure.js';
import { AesDiagrams, Mac611Diagram } from './Diagrams.js';
import { CountMultiplications, CountRounds, OtherBlocks } from './exercises.js';
import { FileFigure } from './FileFigure.js';
import { Mac611Figure } from './Mac611Figure.js';
import { RaceFigure } from './RaceFigure.js';
import snippet from './snippet.js?raw';
import { SpreadFigure } from './SpreadFigure.js';
import { ToyCollisions, ToyHash } from './ToyFigures.js';

export default function Macs(): VNode {
  return (
    <>
      <ByHand />
      <Mac611 />
      <FromAes />
      <Section title="Flip a bit">
        <p>
          A forger wants to change the message without changing the sum. Flip one bit, and see where
          the difference goes. In MAC611 it is multiplied by the secret <Tex of="h" /> at every
          later word. In the other two it is scrambled once, and carried along. Either way the
          forger cannot predict it, and so cannot cancel it with a second change.
        </p>
        <Beside figure={<SpreadFigure />}>
          <OtherBlocks />
        </Beside>
        <FinePrint title="Why the last block needs no scrambling">
          <p>
            In LightMAC and EliMAC the last, padded block joins the sum as it is. That is safe,
            since a change there could only be cancelled by a scrambled one.
          </p>
        </FinePrint>
      </Section>
      <Section title="Which is fastest?">
        <p>
          Counting operations is not the same as timing them. For a short message, the last
          encryption takes most of the time. And in a browser, AES cannot use the processor’s own
          AES instructions. A fourth MAC joins in here: Chaskey, MAC611’s usual rival, which is made
          of additions, rotations and XORs. So do three standard MACs, for comparison. Poly1305 and
          GMAC hash with a polynomial too, and CBC-MAC runs AES on every block.
        </p>
        <RaceFigure />
      </Section>
      <Section title="Try a file of your own">
        <p>The file is read in pieces, so it can be of any size. It never leaves your computer.</p>
        <FileFigure />
      </Section>
      <Closing snippet={snippet} sources={[sources.mac611, sources.elimac]}>
        <p>
          The manual says <Manual page="macs">how to use these MACs</Manual> in a program.
        </p>
      </Closing>
    </>
  );
}

function ByHand(): VNode {
  return (
    <Section title="A hash that you can do by hand">
      <p>
        A <Term of="MAC" /> computes a short <Term of="tag" /> from a message and a secret key, so
        that the receiver can tell whether the message was changed. The usual ones run a cipher over
        every block. To do less, first squeeze the message into one number, with arithmetic alone.
      </p>
      <p>
        Write the message as a list of numbers, called <em>words</em>. Start from 0. For each word,
        add it, multiply by a secret <Tex of="h" />, and keep the remainder modulo 101.
      </p>
      <ToyHash />
      <p>Multiplied out, the hash of three words is a polynomial in the secret:</p>
      <Formula of={String.raw`x = w_1 h^3 + w_2 h^2 + w_3 h \pmod{101}`} />
      <p>
        To make a <Term of="forgery" />, an attacker needs other words with the same hash. That
        happens only if <Tex of="h" /> is a root of the difference of the two polynomials, and a
        polynomial of degree three has at most three roots. So whatever words the forger picks
        without knowing <Tex of="h" />, they work for at most 3 secrets in 101. A function with such
        a guarantee is called a <Term of="universal hash" />.
      </p>
      <ToyCollisions />
    </Section>
  );
}

function Mac611(): VNode {
  return (
    <Section title="MAC611: one multiplication for seven bytes">
      <p>
        The hash is no MAC by itself: anyone who saw <Tex of="x" /> could solve for <Tex of="h" />.
        So it is encrypted with a <Term of="block cipher" />, together with a <Term of="nonce" />, a
        number that differs for every message. Half of the result is the tag.
      </p>
      <p>
        MAC611 is just that, with the prime <Tex of="2^{61} - 1" />, which gives it its name. A word
        is now seven bytes, and the message’s length is added as a last word. The cipher, Noekeon,
        is slow beside a multiplication, but one call of it serves the whole message.
      </p>
      <Mac611Diagram />
      <p>Here is the same diagram with real values in it. Type a message, and watch them change.</p>
      <Beside figure={<Mac611Figure />}>
        <CountMultiplications />
      </Beside>
      <FinePrint title="Why this prime, and where h comes from">
        <p>
          Since <Tex of="2^{61}" /> leaves 1, reducing a product takes only a shift and an addition.
          The cipher makes <Tex of="h" /> from the key. A new <Tex of="h" /> takes over every 1,024
          words, so that no polynomial has a higher degree than that.
        </p>
      </FinePrint>
    </Section>
  );
}

function FromAes(): VNode {
  return (
    <Section title="EliMAC: fewer rounds of AES">
      <p>
        Where AES is at hand, the cheap part can be built from it. AES repeats one scrambling step,
        a <Term of="round" />, ten times. LightMAC encrypts each 12 bytes of the message behind a
        4-byte counter, and XORs the results. The counter stops a forger from swapping blocks, but
        it takes a quarter of each one. That makes 10 rounds for 12 bytes.
      </p>
      <p>
        A hash does not need the strength of a whole cipher. EliMAC turns the counter into a secret{' '}
        <Term of="subkey" /> with 7 rounds, XORs it with a full 16 bytes, and scrambles them with 4
        more. That makes 11 rounds for 16 bytes.
      </p>
      <AesDiagrams />
      <p>
        The subkeys do not depend on the message, so a device with memory to spare can compute them
        beforehand. That leaves 4 rounds for 16 bytes.
      </p>
      <RoundsFigure />
      <Beside figure={<AesFigure />}>
        <CountRounds />
      </Beside>
      <FinePrint title="EliMAC as a formula">
        <p>
          With keys <Tex of="K_1" /> and <Tex of="K_2" />, blocks <Tex of="M_1, \dots, M_\ell" />,
          and a subscript for the number of rounds, the tag is
        </p>
        <Formula
          of={String.raw`\mathrm{AES}\Bigl(K_2,\ M_\ell \oplus \bigoplus_{i < \ell} \mathrm{AES}_4\bigl(\mathrm{AES}_7(K_1, i) \oplus M_i\bigr)\Bigr)`}
        />
        <p>
          This is Cofferdam’s reading of the designers’ slides, and its tags may differ from any
          other’s.
        </p>
      </FinePrint>
    </Section>
  );
}
