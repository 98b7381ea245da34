import './macs.css';
import type { VNode } from 'preact';
import { Closing } from '../components/Closing.js';
import { Formula, Tex } from '../components/formula.js';
import { Section } from '../components/page.js';
import { sources } from '../components/sources.js';
import { useLiveJob } from '../lib/jobs.js';
import { AesFigure, RoundsFigure } from './AesFigure.js';
import { CountMultiplications, CountRounds, OtherBlocks } from './exercises.js';
import { FileFigure } from './FileFigure.js';
import { currentInputs } from './inputs.js';
import { Mac611Figure } from './Mac611Figure.js';
import { RaceFigure } from './RaceFigure.js';
import snippet from './snippet.js?raw';
import { SpreadFigure } from './SpreadFigure.js';
import type { Traces } from './traces.js';
import type { Api } from './worker.js';
import StartWorker from './worker.js?worker';

export default function Macs(): VNode {
  return (
    <>
      <Followed />
      <Section title="Flip a bit">
        <p>
          A forger wants to change the message without changing the sum. Flip one bit, and see where
          the difference goes. In MAC611 it is multiplied by the secret <Tex of="h" /> at every
          later word. In the other two it is scrambled once, and carried along. Either way the
          forger cannot predict it, and so cannot cancel it with a second change. The last, padded
          block of those two joins the sum unscrambled. That is safe, since a change there could
          only be cancelled by a scrambled one.
        </p>
        <SpreadFigure />
        <OtherBlocks />
      </Section>
      <Section title="Which is fastest?">
        <p>
          Counting operations is not the same as timing them. Short messages are ruled by the last
          encryption and the cost of a call, and a browser gives WebAssembly no AES instructions.
          Chaskey, which is made of additions, rotations and XORs, joins in as MAC611’s usual rival.
          For the same question on a microcontroller, see <a href="#/firmware">the last chapter</a>.
        </p>
        <RaceFigure />
      </Section>
      <Section title="Try a file of your own">
        <p>The file is read in pieces, so it can be of any size. It never leaves your computer.</p>
        <FileFigure />
      </Section>
      <Closing snippet={snippet} sources={[sources.mac611, sources.elimac]} />
    </>
  );
}

/** The parts that follow the typed message, which share one trace of it. */
function Followed(): VNode {
  const { keys, message, changes } = currentInputs();
  const job = useLiveJob<Api, Traces>(StartWorker, (api) => api.traceAll(keys, message), changes);
  return (
    <>
      <Mac611Figure job={job} />
      <Polynomial />
      <Section title="EliMAC: fewer rounds of AES">
        <p>
          Where AES is at hand, the cheap part can be built from it. LightMAC encrypts each 12 bytes
          of the message behind a 4-byte counter, and XORs the results. The counter stops a forger
          from swapping blocks, but it takes a quarter of each one. That makes 10 rounds for 12
          bytes.
        </p>
        <p>
          A hash does not need the strength of a whole cipher. EliMAC turns the counter into a
          subkey with 7 rounds, XORs it with a full 16 bytes, and scrambles them with 4 more:
        </p>
        <Formula of={String.raw`k_i = \mathrm{AES}_7(K_1, i) `} />
        <Formula
          of={String.raw`T = \mathrm{AES}\Bigl(K_2,\ M_\ell \oplus \bigoplus_{i < \ell} \mathrm{AES}_4(k_i \oplus M_i)\Bigr)`}
        />
        <p>
          That is 11 rounds for 16 bytes. The subkeys do not depend on the message, so a device with
          memory to spare can keep them, which leaves 4. This EliMAC is Cofferdam’s reading of the
          designers’ slides, and its tags may differ from any other’s.
        </p>
        <AesFigure job={job} />
        <CountRounds />
        <RoundsFigure />
      </Section>
    </>
  );
}

function Polynomial(): VNode {
  return (
    <Section title="MAC611: one multiplication for seven bytes">
      <p>
        MAC611 reads the message as numbers <Tex of="w_1, \dots, w_n" /> of 7 bytes each, the last
        being its length. Adding each and multiplying by a secret <Tex of="h" /> evaluates a
        polynomial:
      </p>
      <Formula of={String.raw`x = w_1 h^n + w_2 h^{n-1} + \dots + w_n h \pmod{2^{61} - 1}`} />
      <p>
        Two messages give the same <Tex of="x" /> only if <Tex of="h" /> is a root of the difference
        of their polynomials. There are at most <Tex of="n" /> roots among nearly{' '}
        <Tex of="2^{61}" /> values, so a pair chosen without knowing <Tex of="h" /> is very unlikely
        to collide. The prime, which gives the MAC its name, makes reducing a matter of a shift and
        an addition. A new <Tex of="h" /> takes over every 1,024 words.
      </p>
      <p>
        This hash is no MAC by itself: anyone who saw <Tex of="x" /> could solve for <Tex of="h" />.
        So it is encrypted, together with a <em>nonce</em>, a number that differs for every message,
        and half of the result is the tag. The cipher, Noekeon, is slow beside a multiplication, but
        that one call serves the whole message. A call of its own makes each <Tex of="h" /> from the
        key.
      </p>
      <CountMultiplications />
    </Section>
  );
}
