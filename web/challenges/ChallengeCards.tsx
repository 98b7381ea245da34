import './challenges.css';
import type { VNode } from 'preact';
import { standingOf, standings } from '../work/progress.js';
import type { Challenge } from './list.js';

export function ChallengeCards({ challenges }: { challenges: Challenge[] }): VNode {
  return (
    <div class="challenge-cards">
      {challenges.map(({ id, title, name, parameters, summary }) => (
        <a key={id} class="challenge-card" href={`#/challenges/${id}`}>
          <strong>{title}</strong>
          <code>{`${name}(${parameters})`}</code>
          <span>{summary}</span>
          <span class={`standing ${standingOf(id)}`}>{standings[standingOf(id)]}</span>
        </a>
      ))}
    </div>
  );
}
