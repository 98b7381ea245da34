import type { VNode } from 'preact';
import { Closing } from '../components/Closing.js';
import { Formula, Tex } from '../components/formula.js';
import { Beside, Manual, Section } from '../components/page.js';
import { sources } from '../components/sources.js';
import { Term } from '../components/Term.js';
import { ChecksumExercise, DetectionExercise, UsesExercise } from './exercises.js';
import { KeptKey } from './KeptKey.js';
import { OneChain } from './OneChain.js';
import { OneSignature } from './OneSignature.js';
import { Reuse, Work } from './Reuse.js';
import { useScene } from './scene.js';
import snippet from './snippet.js?raw';

export default function Rollback(): VNode {
  const job = useScene();
  const scene = job.result.value;
  return (
    <>
      <Section title="Signing with a hash">
        <p>
          Pick a secret, and hash it 15 times over. That is a <Term of="hash chain" />, and its last
          value is your public key. To sign a digit <Tex of="d" /> from 0 to 15, reveal the value at
          step <Tex of="d" />. The verifier hashes it on, and must arrive at the public key.
        </p>
        <OneChain />
        <p>
          Anyone can walk a chain forwards, so that signature also gives away every higher digit.
          The cure is a second chain, which signs the <Term of="checksum" /> <Tex of="15 - d" />. To
          raise the digit, a forger would have to lower the checksum. Switch it on above.
        </p>
      </Section>
      <Section title="Why one signature is safe">
        <p>
          To sign a whole message, hash it, and read the <Term of="digest" /> as 64 hex digits{' '}
          <Tex of="d_i" />. Each has a chain of its own. Three more chains sign the digits of one
          checksum for them all:
        </p>
        <Formula of={String.raw`C = \sum_{i=1}^{64} (15 - d_i)`} />
        <p>
          These 67 chains are a Winternitz <Term of="one-time key" />. The message is hashed
          together with a <Term of="randomiser" />, a value that goes in the signature. A forger may
          choose it freely, and so can try again and again for digits that fit.
        </p>
        <Beside figure={<OneSignature job={job} />}>
          <ChecksumExercise />
        </Beside>
      </Section>
      <Section title="A signer must remember">
        <p>
          A key that signs once is of little use. So a Merkle key, such as one of the XMSS standard,
          bundles many of them under one public key; <a href="#/merkle">the next chapter</a> shows
          how. Each one-time key in the bundle is called a <em>leaf</em>, and has a number, its{' '}
          <em>index</em>.
        </p>
        <p>
          The signer’s <em>state</em> records which index comes next. Cofferdam stores the advanced
          state safely before it makes the signature. A crash can then waste a leaf, but never
          repeat one.
        </p>
        <KeptKey />
      </Section>
      <Section title="Now restore a backup">
        <p>
          A backup, a snapshot of a virtual machine or a build server’s cache brings an old state
          back, and the same leaf signs again. The attacker keeps the lowest step <Tex of="m_i" />{' '}
          seen in each chain, then tries randomisers until the chosen message’s digits all lie at or
          above those. Leaving the checksum aside, one attempt succeeds with probability
        </p>
        <Formula of={String.raw`\prod_{i=1}^{64} \frac{16 - m_i}{16}`} />
        {scene && (
          <>
            <Beside figure={<Reuse scene={scene} job={job} />}>
              <UsesExercise />
            </Beside>
            <Work scene={scene} />
          </>
        )}
      </Section>
      <Section title="Can the signer tell?">
        <DetectionExercise />
        <p>
          So never copy a signing key. Keep its state out of backups and snapshots. When it must
          move, use the library’s own way, which disables the old copy: the manual says{' '}
          <Manual page="stores">how to keep a signer’s state</Manual>. If you cannot promise that,
          use a scheme that has no state, such as the SLH-DSA standard, at the price of longer
          signatures.
        </p>
      </Section>
      <Closing snippet={snippet} sources={[sources.xmss, sources.merkle]} />
    </>
  );
}
