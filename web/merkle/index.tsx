import type { VNode } from 'preact';
import { Closing } from '../components/Closing.js';
import { Formula, Tex } from '../components/formula.js';
import { Beside, FinePrint, Manual, Section } from '../components/page.js';
import { sources } from '../components/sources.js';
import { Term } from '../components/Term.js';
import { Comparison, useComparison, type Compared } from './Comparison.js';
import { BalancedExercise, BandedExercise, PathExercise } from './exercises.js';
import { Band, OnePath, SeedChain, Spine, Treehash } from './ideas.js';
import './merkle.css';
import snippet from './snippet.js?raw';
import { GuessingEntropy, measured, OneAttack } from './TemplateAttack.js';
import { Walk } from './Walk.js';

export default function Merkle(): VNode {
  const comparison = useComparison();
  return (
    <>
      <Paths />
      <Recomputing />
      <Traversals />
      <Section title="Watch the signer">
        <p>
          Now put it together. A <em>round</em> is the work between one signature and the next, and
          a <em>builder</em> is a treehash instance or a band. Press Play. Each time a builder
          recomputes a leaf, a brick is laid under it: the taller the pile, the more that key has
          leaked.
        </p>
        <Beside figure={<Walk />}>
          <PathExercise />
        </Beside>
        <p>
          The differences grow with the tree. Here are all three, from the first signature to the
          last.
        </p>
        <Beside figure={<Comparison job={comparison} />}>
          <BalancedExercise />
          <BandedExercise />
        </Beside>
      </Section>
      <Seeds />
      <Touches compared={comparison.result.value} />
      <Closing snippet={snippet} sources={[sources.merkle, sources.bds]}>
        <p>
          The manual says <Manual page="merkle">how to sign with a Merkle key</Manual>.
        </p>
      </Closing>
    </>
  );
}

function Paths(): VNode {
  return (
    <Section title="Many keys under one root">
      <p>
        A <a href="#/rollback">one-time key</a> signs one message, and nobody wants to publish a
        thousand public keys. So hash each one into a <Term of="leaf" />, hash the leaves in pairs,
        and go on until one value is left. That is a <Term of="Merkle tree" />, and its root is the
        public key of them all.
      </p>
      <p>
        A signature must then show that its leaf belongs to the tree. It carries the leaf’s{' '}
        <Term of="authentication path" />: the sibling at each height, with which the verifier
        hashes its way up to the root.
      </p>
      <OnePath />
    </Section>
  );
}

function Recomputing(): VNode {
  return (
    <Section title="Why the signer recomputes">
      <p>
        A tree of height <Tex of="H" /> has <Tex of="2^H" /> leaves. Its nodes are public, but a
        small chip cannot store them: they take 4 MiB at <Tex of="H = 16" />. So the signer keeps a
        few, and computes the others again when a path needs them.
      </p>
      <p>
        A left node is easy, since the signer has just passed its children. A right node lies ahead,
        and must be built from the leaves up. The method, <Term of="treehash" />, takes the leaves
        in order, and hashes two nodes together as soon as it has both. A node that waits for its
        sibling is kept on a small pile, called a stack.
      </p>
      <Treehash />
      <p>
        The only way to get a leaf back is to compute it from its secret one-time key. Call that a{' '}
        <Term of="touch" />. With every touch, the chip’s <a href="#/power">power draw</a> says a
        little more about that key.
      </p>
    </Section>
  );
}

function Traversals(): VNode {
  return (
    <Section title="Three ways through the tree">
      <p>
        A <Term of="traversal" /> is a plan to have each right node ready in time. The classic one
        is <strong>BDS</strong>, after Buchmann, Dahmen and Szydlo. It stores the right nodes of the
        top <Tex of="K" /> levels, which cost the most. Each height below has a treehash of its own,
        called an <em>instance</em>, which builds that height’s next right node. The instances share
        nothing, so one leaf may be recomputed by all of them.
      </p>
      <p>
        The <strong>balanced</strong> traversal lets them share. While an instance builds its node,
        it passes through that node’s rightmost descendants, its <Term of="spine" />. It saves them
        for the instances below, which then copy every second node in place of building it.
      </p>
      <Spine />
      <FinePrint title="How much a spine saves">
        <p>
          The mean number of recomputations for a leaf nearly halves. It is a little under these
          figures, since there is less to prepare as the key runs out:
        </p>
        <Formula of={String.raw`\frac{H-K}{2} \quad\longrightarrow\quad \frac{H-K+1}{4}`} />
        <p>
          To see a copy made,{' '}
          <a href="#/merkle?traversal=balanced&round=8&at=watch-the-signer">go to round 8</a>.
        </p>
      </FinePrint>
      <p>
        The <strong>banded</strong> traversal goes further, and is Cofferdam’s default. It cuts the
        heights into <Term of="band">bands</Term>. Each band but the top one sweeps the leaves once,
        ahead of the signer, and stores every right node of its own heights. So no leaf is
        recomputed more often than there are cuts.
      </p>
      <Band />
    </Section>
  );
}

function Seeds(): VNode {
  return (
    <Section title="Where the one-time keys come from">
      <p>
        The signer cannot store its one-time keys either. It could derive them all from one master
        secret, but that secret would then meet thousands of known inputs, which is just what a{' '}
        <Term of="correlation" /> attack needs. So each key comes from a secret of its own, a{' '}
        <em>seed</em>, and each seed from the one before. In this <Term of="seed chain" />, a seed
        only ever meets two inputs: 0 gives the next seed, and 1 gives its one-time key.
      </p>
      <SeedChain />
      <p>
        Every builder walks the chain for itself, and each step touches a seed. The table above
        counts those steps too. Spines save only a few of them. What helps is having fewer builders.
      </p>
    </Section>
  );
}

function Touches({ compared }: { compared?: Compared }): VNode {
  return (
    <Section title="What a touch is worth to an attacker">
      <p>
        With only two inputs, all that an attacker can do is to measure those two again and again,
        and let the <Term of="noise" /> average out. As in the first chapter, let a key byte{' '}
        <Tex of="k" /> that meets the input <Tex of="x" /> leak the <Term of="Hamming weight" /> of
        the <Term of="S-box" />
        ’s output, plus noise of size <Tex of="\sigma" />. After <Tex of="n" /> touches, the noise
        in the mean is <Tex of="\sigma/\sqrt{n}" />. A <Term of="template attack" /> knows what each
        of the 256 guesses would leak, and ranks them by how well they fit.
      </p>
      <OneAttack />
      <p>
        One attack is mostly luck. The true key’s rank, averaged over many, is the{' '}
        <Term of="guessing entropy" />. On a real chip, the balanced traversal’s authors measured{' '}
        {measured.entropy} after {measured.touches} touches: less than one bit lost from each byte.
        An attacker who gets more touches keeps gaining, and so a traversal’s worst leaf is what
        counts.
      </p>
      <GuessingEntropy compared={compared} />
    </Section>
  );
}
