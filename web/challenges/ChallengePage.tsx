import type { VNode } from 'preact';
import { useRunner, type Run } from '../sandbox/use-run.js';
import { Workbench } from '../sandbox/Workbench.js';
import { chapters } from '../shell/chapters.js';
import { standingOf, standings } from '../work/progress.js';
import { replaceCode, saved, saveCode } from '../work/store.js';
import type { Result } from './checking.js';
import { challenges, type Challenge } from './list.js';
import { Schedules } from './Schedules.js';
import { taskOf } from './task.js';

export function ChallengePage({ challenge }: { challenge: Challenge }): VNode {
  const { id, title } = challenge;
  const { story, passes, stub } = taskOf(id);
  const runner = useRunner<Result>();
  const result: Result | undefined = runner.ending.value;
  const chapter = chapters.find((each) => each.id === challenge.chapter);
  const number = challenges.indexOf(challenge) + 1;
  const next = challenges.at(number);

  const check = async (source: string, run: Run<Result>): Promise<void> => {
    const { runCheck } = await import('./run-check.js');
    const result = await runCheck(challenge, source, run);
    if (result.good) saveCode(id, { passed: source });
    run.end(result);
  };
  return (
    <article>
      <header class="opening">
        <p class="eyebrow">
          <a href="#/challenges">Challenges</a> · {number} of {challenges.length}
        </p>
        <h1>{title}</h1>
      </header>
      <div class="challenge">
        <div class="task">
          {story}
          <p>
            <strong>It passes when</strong> {passes}.
          </p>
          <p>
            The chapter <a href={`#/${challenge.chapter}`}>{chapter?.title}</a> prepares you for it.
          </p>
          <Hints id={id} />
        </div>
        <div>
          <Standing id={id} />
          <Workbench id={id} start={stub} action="Check" runner={runner} task={check} editAtOnce />
        </div>
      </div>
      {result?.schedules && <Schedules schedules={result.schedules} />}
      <p class="onward">
        {next && <a href={`#/challenges/${next.id}`}>Next challenge: {next.title}</a>}
        <a href="#/challenges">All challenges, and handing in</a>
      </p>
    </article>
  );
}

function Standing({ id }: { id: string }): VNode {
  const standing = standingOf(id);
  const { passed } = saved.code.get(id) ?? {};
  return (
    <p class="row standing-row">
      <span class={`standing ${standing}`}>{standings[standing]}</span>
      {standing === 'changed' && (
        <button onClick={() => replaceCode(id, passed)}>Go back to the code that passed</button>
      )}
    </p>
  );
}

function Hints({ id }: { id: string }): VNode {
  const { hints } = taskOf(id);
  const shown = saved.code.get(id)?.hints ?? 0;
  return (
    <div class="hints">
      <ol aria-label="Hints" aria-live="polite">
        {hints.slice(0, shown).map((hint, i) => (
          <li key={i}>{hint}</li>
        ))}
      </ol>
      {shown < hints.length && (
        <button onClick={() => saveCode(id, { hints: shown + 1 })}>
          Show hint {shown + 1} of {hints.length}
        </button>
      )}
    </div>
  );
}
