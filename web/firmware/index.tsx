import type { VNode } from 'preact';
import { Closing } from '../components/Closing.js';
import { Formula, Tex } from '../components/formula.js';
import { Section } from '../components/page.js';
import { sources } from '../components/sources.js';
import { LengthExercise, MultiplierExercise, SharesExercise } from './exercises.js';
import './firmware.css';
import { LargeSchemes } from './LargeSchemes.js';
import { MacCycles, MacMemory } from './Macs.js';
import { Papers } from './Papers.js';
import snippet from './snippet.js?raw';

export default function Firmware(): VNode {
  return (
    <div class="costs">
      <MacCycles />
      <Section title="From instructions to seconds">
        <p>
          An emulator knows which instructions ran, but not how long they took. So each is priced
          from ARM’s manuals: one cycle for an addition, more for a load or a taken branch. If
          instruction <Tex of="i" /> runs <Tex of="n_i" /> times at <Tex of="c_i" /> cycles, then at
          a clock of <Tex of="f" /> the time is
        </p>
        <Formula of={String.raw`t = \frac{1}{f} \sum_i n_i\,c_i`} />
        <p>
          A real chip at a high clock also waits for its flash, and is slower than this. For a
          message of <Tex of="\ell" /> bytes, a MAC costs about <Tex of="a + b\,\ell" /> cycles.
          Where a curve above is flat, the fixed part <Tex of="a" /> rules; where it climbs, the
          cost per byte does.
        </p>
        <LengthExercise />
      </Section>
      <Section title="The multiplier decides">
        <p>
          MAC611 spends its time multiplying 61-bit numbers. The M4 multiplies two 32-bit words into
          64 bits in one cycle. The M0+ keeps only the low half, so it must work in small pieces,
          with many more instructions. MAC611’s <em>fast</em> build is tuned assembly,{' '}
          <em>small</em> takes the least flash, and <em>tables</em> looks products up in RAM.
        </p>
        <p>
          Chaskey only adds, rotates and XORs, and minds far less. EliMAC and LightMAC were designed
          for AES hardware, and here they pay for a constant-time AES in software.
        </p>
        <MultiplierExercise />
      </Section>
      <Section title="Speed is paid for in memory">
        <p>
          A cheap M0+ may have 32 KiB of flash and 4 KiB of RAM. Unrolled loops buy speed with
          flash, and precomputed tables buy it with RAM, so one scheme comes in several builds.
        </p>
        <MacMemory />
      </Section>
      <Section title="The price of resisting leakage">
        <p>
          The schemes of <a href="#/refresh">chapter 1</a> and <a href="#/merkle">chapter 2</a> are
          counted in millions of cycles. A device can afford one to agree a key or to check an
          update, and then tags its traffic with a lightweight MAC.
        </p>
        <SharesExercise />
        <LargeSchemes />
      </Section>
      <Section title="Against real boards">
        <p>
          The papers’ authors timed their own code on real boards. Our figures are for other code,
          and come from a model that tends to run low, most of all on short messages. Read a small
          lead as a tie.
        </p>
        <Papers />
      </Section>
      <Closing
        snippet={snippet}
        sources={[sources.mac611, sources.pairingMac, sources.kem, sources.merkle]}
      >
        <p>
          In a checkout, <code>npm run cycles</code> measures all of these figures again, and{' '}
          <code>npm run export-c</code> copies a scheme’s C into your own firmware. There the call
          is <code>cofferdam_mac611_tag</code>, and the bytes are the same as here:
        </p>
      </Closing>
    </div>
  );
}
