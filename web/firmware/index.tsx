import type { VNode } from 'preact';
import { Closing } from '../components/Closing.js';
import { Formula, Tex } from '../components/formula.js';
import { Beside, Manual, Section } from '../components/page.js';
import { sources } from '../components/sources.js';
import { Term } from '../components/Term.js';
import { LengthExercise, MultiplierExercise, SharesExercise } from './exercises.js';
import './firmware.css';
import { InnerLoop } from './InnerLoop.js';
import { LargeSchemes } from './LargeSchemes.js';
import { MacCycles, MacMemory } from './Macs.js';
import { Papers } from './Papers.js';
import snippet from './snippet.js?raw';

export default function Firmware(): VNode {
  return (
    <div class="costs">
      <Section title="The multiplier decides">
        <p>
          A <Term of="microcontroller" /> is a whole computer on one cheap chip. Its processor, or{' '}
          <em>core</em>, runs one simple instruction after another, and each takes one or more{' '}
          <Term of="cycle">cycles</Term> of its clock. We look at two of ARM’s cores: the Cortex-M4,
          and the smaller Cortex-M0+.
        </p>
        <p>
          <a href="#/macs">MAC611</a> spends its time in one loop, which adds a word and multiplies
          by a 61-bit secret. The M4 multiplies two 32-bit numbers into 64 bits in one cycle. The
          M0+ keeps only the low half of a product, so it must work in small pieces. Press Play, and
          see the M4 go round several times while the M0+ goes round once.
        </p>
        <InnerLoop />
      </Section>
      <Section title="From instructions to seconds">
        <p>
          No board was timed for this page. An <Term of="emulator" /> ran the code, and recorded its
          instructions. Each is then priced from ARM’s manuals: one cycle for an addition, more for
          a load or a jump. If instruction <Tex of="i" /> runs <Tex of="n_i" /> times at{' '}
          <Tex of="c_i" /> cycles, then with <Tex of="f" /> cycles in a second the time is
        </p>
        <Formula of={String.raw`t = \frac{1}{f} \sum_i n_i\,c_i`} />
        <p>
          A whole tag also has a fixed cost, mostly in its cipher. Where a curve below is flat, that
          part rules; where it climbs, the loop does. MAC611 comes in several builds: <em>fast</em>{' '}
          is the one above, <em>small</em> has the least code, and <em>tables</em> looks its
          products up in memory. Some M0+ chips save silicon with a slow multiplier, of 32 cycles.
        </p>
        <p>
          Chaskey only adds, rotates and XORs, so a weak multiplier does not slow it. EliMAC and
          LightMAC were designed for AES hardware, and here they pay for an AES in{' '}
          <Term of="constant time" /> software.
        </p>
        <p>
          The grey curves are the rivals that MAC611’s authors chose, from the OpenSSL library, with
          the same cipher as MAC611. Poly1305 and GMAC are also polynomial hashes, over larger
          numbers. CBC-MAC runs the cipher on every block. A name that ends in -O3 was compiled for
          speed, and one in -Os for size.
        </p>
        <Beside figure={<MacCycles />}>
          <LengthExercise />
          <MultiplierExercise />
        </Beside>
      </Section>
      <Section title="Speed is paid for in memory">
        <p>
          A cheap M0+ may have 32 KiB of <Term of="flash" /> for its code, and 4 KiB of RAM for its
          data and its <Term of="stack" />. Writing a loop’s body out several times buys speed with
          flash, and tables buy it with RAM.
        </p>
        <MacMemory />
      </Section>
      <Section title="The price of resisting leakage">
        <p>
          The <a href="#/refresh">schemes with shares</a> and{' '}
          <a href="#/merkle">Merkle signatures</a> are counted in millions of cycles. A device can
          afford one to agree a key or to check an update, and then tags its traffic with a
          lightweight MAC.
        </p>
        <Beside figure={<LargeSchemes />}>
          <SharesExercise />
        </Beside>
      </Section>
      <Section title="Against real boards">
        <p>
          The papers’ authors timed their own code on real boards. Our figures are for other code,
          and come from a model that tends to run low, most of all on short messages. A real chip at
          a high clock also waits for its flash. Read a small lead as a tie.
        </p>
        <Papers />
      </Section>
      <Closing
        snippet={snippet}
        sources={[sources.mac611, sources.pairingMac, sources.kem, sources.merkle]}
      >
        <p>
          The manual says <Manual page="firmware">how to put a scheme in your own firmware</Manual>,
          and <Manual page="cycles">how the cycles are modelled</Manual>. A device and its host
          compute the same bytes:
        </p>
      </Closing>
    </div>
  );
}
