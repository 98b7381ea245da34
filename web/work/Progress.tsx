import './work.css';
import type { VNode } from 'preact';
import { challenges } from '../challenges/list.js';
import { plural } from '../lib/format.js';
import { exerciseCounts, standingOf, standings } from './progress.js';

/** What the student has done so far, with a way into each challenge. */
export function Progress(): VNode {
  const passed = challenges.filter(({ id }) => standingOf(id) === 'passed').length;
  const { tried, right } = exerciseCounts();
  return (
    <section class="progress">
      <h2>Now break things yourself</h2>
      <p>
        In <a href="#/challenges">the challenges</a> you write the attacks and the defences, and the
        lab runs them against the real library. Your work is saved in this browser.
      </p>
      <ul class="steps">
        {challenges.map(({ id, title }) => (
          <li key={id}>
            <a href={`#/challenges/${id}`} class={standingOf(id)}>
              <strong>{title}</strong> <span>{standings[standingOf(id)]}</span>
            </a>
          </li>
        ))}
      </ul>
      <p role="status">
        You have passed {passed} of {challenges.length} challenges.{' '}
        {tried > 0 && `You have tried ${plural(tried, 'exercise')}, and got ${right} right.`}
      </p>
    </section>
  );
}
