import type { VNode } from 'preact';
import { Closing } from '../components/Closing.js';
import { Formula, Tex } from '../components/formula.js';
import { Section } from '../components/page.js';
import { sources } from '../components/sources.js';
import { Comparison, useComparison } from './Comparison.js';
import { BalancedExercise, BandedExercise, PathExercise } from './exercises.js';
import './merkle.css';
import snippet from './snippet.js?raw';
import { GuessingEntropy, measured, OneAttack } from './TemplateAttack.js';
import { Walk } from './Walk.js';

const bds = {
  authors: 'Buchmann, Dahmen and Szydlo',
  title: 'Hash-based Digital Signature Schemes',
  venue: 'In Post-Quantum Cryptography, Springer, 2009',
};

export default function Merkle(): VNode {
  const comparison = useComparison();
  return (
    <>
      <Walk />
      <Section title="Why the signer recomputes">
        <p>
          A Merkle key is <Tex of="2^H" /> one-time keys. Each leaf is the hash of a one-time public
          key, each node is the hash of its two children, and the root is the public key of them
          all. A signature by leaf <Tex of="s" /> carries its <em>authentication path</em>: the
          sibling at each height, with which the verifier hashes its way up to the root.
        </p>
        <Formula of={String.raw`N_{h+1,\,j} = \mathrm{Hash}(N_{h,\,2j} \parallel N_{h,\,2j+1})`} />
        <p>
          The nodes are public, but there are too many to store: 4 MiB at <Tex of="H = 16" />. And
          the only way to get a leaf back is to derive its secret key again, and hash it all the way
          to its public half. Each time, the chip’s power draw says a little more about that key.
        </p>
        <PathExercise />
      </Section>
      <Section title="Three ways through the tree">
        <p>
          Left nodes are easy, since the signer has just passed their children. Right nodes lie
          ahead, and one at height <Tex of="h" /> costs <Tex of="2^h" /> leaves. A{' '}
          <em>traversal</em> is a plan to have each ready in time.
        </p>
        <p>
          <strong>BDS</strong> stores the costly top <Tex of="K" /> levels. Each of the{' '}
          <Tex of="H - K" /> heights below has a <em>treehash instance</em>, which builds that
          height’s next right node a leaf at a time. They share nothing, so one leaf may be
          recomputed by all of them.
        </p>
        <p>
          <strong>Balanced</strong> is Eisenbarth, von Maurich and Ye’s idea. While an instance
          builds its node, it passes through that node’s rightmost descendants, its <em>spine</em>.
          Those are just what the instances below will want, so it saves them, and every second
          restart becomes a copy. To see one,{' '}
          <a href="#/merkle?traversal=balanced&round=8" onClick={() => scrollTo(0, 0)}>
            go to round 8
          </a>
          . The mean number of recomputations for a leaf nearly halves. It is a little under these
          figures, since there is less to prepare as the key runs out:
        </p>
        <Formula of={String.raw`\frac{H-K}{2} \quad\longrightarrow\quad \frac{H-K+1}{4}`} />
        <p>
          <strong>Banded</strong> goes further, and is the package’s default. It cuts the heights
          into bands. Each lower band sweeps the leaves once, one subtree ahead of the signer, and
          stores every right node of its own. No leaf is recomputed more often than there are cuts.
        </p>
        <Comparison job={comparison} />
        <BalancedExercise />
        <BandedExercise />
      </Section>
      <Section title="What a touch is worth to an attacker">
        <p>
          By default, one-time keys are derived so that each seed meets only two inputs. So an
          attacker cannot vary the data, as differential power analysis does. What is left is to
          measure those two again and again, and let the noise average out. In this model, a key
          byte <Tex of="k" /> meeting the input <Tex of="x" /> leaks the number of bits set in an
          S-box’s output:
        </p>
        <Formula
          of={String.raw`\ell = \mathrm{HW}\big(\mathrm{Sbox}(k \oplus x)\big) + \mathcal{N}(0, \sigma^2)`}
        />
        <p>
          After <Tex of="n" /> touches, the noise in the mean is <Tex of="\sigma/\sqrt{n}" />. A{' '}
          <em>template attack</em> knows what each of the 256 guesses would leak, and ranks them by
          how well they fit.
        </p>
        <OneAttack />
        <p>
          One attack is mostly luck. The true key’s rank, averaged over many, is the{' '}
          <em>guessing entropy</em>. On a real AES engine, the balanced traversal’s authors measured{' '}
          {measured.entropy} after {measured.touches} touches: less than one bit lost from each
          byte. An attacker who could ask for more touches would keep gaining, and so the
          traversal’s worst leaf is what counts.
        </p>
        <GuessingEntropy compared={comparison.result.value} />
      </Section>
      <Closing snippet={snippet} sources={[sources.merkle, bds]} />
    </>
  );
}
