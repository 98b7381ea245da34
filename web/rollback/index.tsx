import type { VNode } from 'preact';
import { Closing } from '../components/Closing.js';
import { Formula, Tex } from '../components/formula.js';
import { Section } from '../components/page.js';
import { sources } from '../components/sources.js';
import { ChecksumExercise, DetectionExercise, UsesExercise } from './exercises.js';
import { KeptKey } from './KeptKey.js';
import { OneSignature } from './OneSignature.js';
import { Reuse, Work } from './Reuse.js';
import { useScene } from './scene.js';
import snippet from './snippet.js?raw';

const xmss = {
  authors: 'Hülsing, Butin, Gazdag, Rijneveld and Mohaisen',
  title: 'XMSS: eXtended Merkle Signature Scheme',
  venue: 'RFC 8391, 2018',
  url: 'https://www.rfc-editor.org/rfc/rfc8391',
};

export default function Rollback(): VNode {
  const job = useScene();
  const scene = job.result.value;
  return (
    <>
      <OneSignature job={job} />
      <Section title="Why one signature is safe">
        <p>
          A Winternitz key is 67 secrets <Tex of="x_i" />. Each is hashed 15 times, and the tops of
          these chains are public. To sign, hash the message with a <em>randomiser</em>, a value
          that goes in the signature and that a forger may choose freely. Then read the digest as 64
          hex digits <Tex of="d_i" />, and reveal step <Tex of="d_i" /> of chain <Tex of="i" />. The
          verifier hashes on, and must arrive at the top.
        </p>
        <Formula of={String.raw`\sigma_i = f^{d_i}(x_i), \qquad C = \sum_{i=1}^{64} (15 - d_i)`} />
        <p>
          Anyone can walk a chain up, and nobody can walk it down. So a signature gives away every
          digit above its own. The last three chains sign the digits of the checksum <Tex of="C" />.
        </p>
        <ChecksumExercise />
      </Section>
      <Section title="A signer must remember">
        <p>
          Each leaf of the <a href="#/merkle">tree</a> is one such key, and a signature begins with
          its leaf’s index. The package claims an index before it uses it: the advanced state must
          be safely stored before any signature exists. A crash can waste a leaf, but never repeat
          one.
        </p>
        <KeptKey />
      </Section>
      <Section title="Now restore a backup">
        <p>
          A backup, a snapshot of a virtual machine or a cached CI folder brings an old state back,
          and the same leaf signs again. The attacker keeps the lowest step <Tex of="m_i" /> seen in
          each chain, then tries randomisers until the chosen message’s digits all lie at or above
          those. Leaving the checksum aside, one attempt succeeds with probability
        </p>
        <Formula of={String.raw`\prod_{i=1}^{64} \frac{16 - m_i}{16}`} />
        {scene && (
          <>
            <UsesExercise />
            <Reuse scene={scene} job={job} />
            <Work scene={scene} />
          </>
        )}
      </Section>
      <Section title="Can the signer tell?">
        <DetectionExercise />
        <p>
          So never copy a signing key. Keep its store out of backups and snapshots, and move it only
          with <code>merkle.moveKey</code>, which disables the source. If you cannot promise that,
          use a stateless scheme such as SLH-DSA.
        </p>
      </Section>
      <Closing snippet={snippet} sources={[xmss, sources.merkle]} />
    </>
  );
}
