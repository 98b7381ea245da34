import type { VNode } from 'preact';
import { route } from '../lib/address.js';
import { TIME_LIMIT_SECONDS } from '../sandbox/protocol.js';
import { WorkFile } from '../work/WorkFile.js';
import { ChallengeCards } from './ChallengeCards.js';
import { ChallengePage } from './ChallengePage.js';
import { challenges } from './list.js';

export default function Challenges(): VNode {
  const id = route.value.split('/').slice(1).join('/');
  const challenge = challenges.find((each) => each.id === id);
  if (challenge) return <ChallengePage key={id} challenge={challenge} />;
  return (
    <article>
      <header class="opening">
        <p class="eyebrow">Challenges</p>
        <h1>Build it, then break it</h1>
      </header>
      {id && (
        <p class="problem" role="alert">
          There is no challenge named “{id}”. Choose one below.
        </p>
      )}
      <p class="lead">
        Each challenge asks for one short function in JavaScript. The lab checks it on new secrets
        every time, and tells you what went wrong. Your code runs in a sandbox with no network, for
        up to {TIME_LIMIT_SECONDS} seconds, and you can print with <code>console.log</code>.
      </p>
      <ChallengeCards challenges={challenges} />
      <section>
        <h2>Hand in your work</h2>
        <p>
          Your code and your answers to the chapters’ exercises are saved in this browser as you
          type. Export them as one file, to hand in or to carry to another computer. The lecturer{' '}
          <a href="#/grade">grades the files</a> by running the code again.
        </p>
        <WorkFile />
      </section>
    </article>
  );
}
