import type { VNode } from 'preact';
import { ChallengeCards } from '../challenges/ChallengeCards.js';
import { challenges } from '../challenges/list.js';
import { route } from '../lib/address.js';
import { useRunner } from './use-run.js';
import { Workbench } from './Workbench.js';

/** The code that ends a chapter, to edit and run, and then the chapter's challenges. */
export function DoItInCode({ snippet }: { snippet: string }): VNode {
  const chapter = route.peek();
  const next = challenges.filter((challenge) => challenge.chapter === chapter);
  return (
    <>
      <Workbench
        id={`snippet/${chapter}`}
        start={snippet}
        action="Run"
        runner={useRunner()}
        task={async (source, run) => (await import('./run-snippet.js')).runSnippet(source, run)}
      />
      {next.length > 0 && (
        <>
          <p>Now write it yourself. The lab checks your code on keys that you have never seen.</p>
          <ChallengeCards challenges={next} />
        </>
      )}
    </>
  );
}
