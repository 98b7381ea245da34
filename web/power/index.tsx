import './power.css';
import type { VNode } from 'preact';
import { Closing } from '../components/Closing.js';
import { Formula, Tex } from '../components/formula.js';
import { Beside, FinePrint, Manual, Section } from '../components/page.js';
import { sources } from '../components/sources.js';
import { Term } from '../components/Term.js';
import { NoiseExercise, TimingExercise, WeightExercise } from './exercises.js';
import { AllGuesses, OneGuess } from './Guesses.js';
import { Register } from './Register.js';
import snippet from './snippet.js?raw';
import { Timing } from './Timing.js';
import { THRESHOLD, TTest } from './TTest.js';
import { Viewer } from './Viewer.js';

export default function Power(): VNode {
  return (
    <>
      <Ones />
      <Traces />
      <Guessing />
      <Masking />
      <Testing />
      <Time />
      <Closing snippet={snippet} sources={[sources.correlation, sources.tTest]}>
        <p>
          The tool that recorded these traces takes any firmware for these processors. The manual
          says <Manual page="measure-firmware">how to test your own</Manual>.
        </p>
      </Closing>
    </>
  );
}

function Ones(): VNode {
  return (
    <Section title="Ones cost power">
      <p>
        A cipher is designed so that its outputs say nothing about the key. But the chip that runs
        it is a physical thing, and whoever holds it can measure more than its outputs. Any such
        other source of information is a <Term of="side channel" />.
      </p>
      <p>
        A processor works on values in small cells called <Term of="register">registers</Term>. To
        put a value there, it charges a wire for each bit that is 1. So the power that it draws at
        that moment follows the number of ones, the value’s <Term of="Hamming weight" />.
      </p>
      <Beside figure={<Register />}>
        <WeightExercise />
      </Beside>
    </Section>
  );
}

function Traces(): VNode {
  return (
    <Section title="A trace">
      <p>
        Measure the power again and again as a program runs. Each measurement is a <em>sample</em>,
        and the whole list is a <Term of="trace" />. Everything else in the chip, and the instrument
        itself, adds random <Term of="noise" /> to each sample.
      </p>
      <p>
        Our victim is a small device whose program, its <Term of="firmware" />, encrypts with AES.
        AES begins by XORing each of the 16 input bytes <Tex of="x" /> with a byte <Tex of="k" /> of
        the key. It then looks the result up in a public table, the <Term of="S-box" />. So this
        value passes through a register:
      </p>
      <Formula of={String.raw`v = \mathrm{Sbox}(x \oplus k)`} />
      <Viewer />
    </Section>
  );
}

function Guessing(): VNode {
  return (
    <Section title="Guess, predict, compare">
      <p>
        The value <Tex of="v" /> depends on just one byte of the key, and a byte has only 256
        values. So guess it. From the guess and each known input, predict the weight of{' '}
        <Tex of="v" />, and compare the predictions with what was measured. The{' '}
        <Term of="correlation" /> says how well they agree: it is 1 if the dots below lie on a
        rising line, and near 0 if they form a cloud.
      </p>
      <Beside figure={<OneGuess />}>
        <NoiseExercise />
      </Beside>
      <p>
        Now try all 256 guesses, keep the best, and do the same for each byte of the key. That is
        4,096 guesses in place of <Tex of="2^{128}" />, and it is called{' '}
        <em>correlation power analysis</em>. Raise the noise until it fails, and then add traces
        until it works again.
      </p>
      <AllGuesses />
    </Section>
  );
}

function Masking(): VNode {
  return (
    <Section title="Masking">
      <p>
        The attack works because the attacker can predict a value inside the chip. So make that
        impossible. For each encryption, the device draws a fresh random byte <Tex of="m" />, the{' '}
        <em>mask</em>, and builds its table so that the register holds
      </p>
      <Formula of={String.raw`v \oplus m \quad\text{in place of}\quad v`} />
      <p>
        This is <Term of="masking" />. The two values <Tex of="v \oplus m" /> and <Tex of="m" /> are{' '}
        <Term of="share">shares</Term> of <Tex of="v" />: together they give it, and each alone is
        pure chance. No guess now predicts any sample, even without noise.
      </p>
      <AllGuesses masked />
      <FinePrint title="Masking raises the price, and no more">
        <p>
          An attacker can combine two samples that carry the same mask, and predict the combination.
          This firmware would fall to such a <em>second-order</em> attack. But the noise of both
          samples then counts, so it takes many more traces.
        </p>
      </FinePrint>
    </Section>
  );
}

function Testing(): VNode {
  return (
    <Section title="Testing for leaks">
      <p>
        One attack that fails proves little. A designer wants to know whether any sample depends on
        the key at all. So encrypt one input many times, half of them under one fixed key and half
        under random keys. If nothing leaks, each sample has the same mean in both sets.
      </p>
      <p>
        The <Term of="t-test" /> divides the difference of the two means by its own uncertainty.
        With means <Tex of="\mu" />, variances <Tex of="s^2" /> and <Tex of="n" /> traces in each
        set, that is
      </p>
      <Formula
        of={String.raw`t = \frac{\mu_{\text{fixed}} - \mu_{\text{random}}}{\sqrt{(s^2_{\text{fixed}} + s^2_{\text{random}})/n}}`}
      />
      <p>Chance alone seldom takes its size past {THRESHOLD}, so a larger value means a leak.</p>
      <TTest />
    </Section>
  );
}

function Time(): VNode {
  return (
    <Section title="Time leaks too">
      <p>
        The simplest side channel needs only a clock. Suppose that a device obeys a command only if
        it comes with the right <Term of="tag" />, a few bytes that are computed from the command
        and a secret key. The obvious check compares byte by byte, and stops at the first that is
        wrong. Its running time, counted in ticks of the processor’s clock or{' '}
        <Term of="cycle">cycles</Term>, then tells a forger how close it came.
      </p>
      <Beside figure={<Timing />}>
        <TimingExercise />
      </Beside>
      <p>
        The cure is <Term of="constant time" /> code, in which no branch and no memory address
        depends on a secret. It closes this channel, but not the first: its registers still hold
        secrets. The chapters that follow show two answers to that. One{' '}
        <a href="#/refresh">keeps changing the secret</a>, and the other{' '}
        <a href="#/merkle">uses each secret only a few times</a>.
      </p>
    </Section>
  );
}
