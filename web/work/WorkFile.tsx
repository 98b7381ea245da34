import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { challenges } from '../challenges/list.js';
import { save } from '../components/chart/download.js';
import { Controls, Note } from '../components/controls.js';
import { FileDrop } from '../components/FileDrop.js';
import { plural } from '../lib/format.js';
import { MAX_NAME_LENGTH, readWork, toFileText } from './format.js';
import { standingOf } from './progress.js';
import { currentWork, importWork, saved, savingProblem } from './store.js';

/** Exports all the student's work as one file, and imports such a file. */
export function WorkFile(): VNode {
  const id = useId();
  const [news, setNews] = useState<{ hint?: string; problem?: string }>({});

  const exportWork = async (): Promise<void> => {
    const work = currentWork();
    const file = new Blob([toFileText(work)], { type: 'application/json' });
    save(`Cofferdam work ${work.name.normalize('NFD').replace(/\p{M}/gu, '')}`, 'json', file);
    // A student must not learn from the lecturer that the file was refused.
    await readWork(file);
    const changed = challenges.filter(({ id }) => standingOf(id) === 'changed');
    const caution = ` Grading runs your code as it is now, so check again what has changed since it passed: ${changed.map(({ name }) => name).join(', ')}.`;
    setNews({
      hint: `Your work is exported${work.name.trim() ? '' : ', but it has no name'}.${changed.length ? caution : ''}`,
    });
  };
  const importFile = async (file: File): Promise<void> => {
    const replaced = importWork(await readWork(file));
    const kept = ` It replaced ${plural(replaced, 'piece')} of your code. To undo that, press “Bring back my earlier code” under each.`;
    setNews({ hint: `Imported ${file.name}.${replaced ? kept : ''}` });
  };
  const refuse = (error: unknown): void => setNews({ problem: (error as Error).message });

  return (
    <div class="work-file">
      <Controls>
        <div class="control wide">
          <label for={id}>Your name</label>
          <div class="row">
            <input
              id={id}
              type="text"
              autocomplete="name"
              maxLength={MAX_NAME_LENGTH}
              value={saved.student.get('name') ?? ''}
              onInput={(event) => saved.student.set('name', event.currentTarget.value)}
            />
            <button class="primary" onClick={() => void exportWork().catch(refuse)}>
              Export my work
            </button>
          </div>
        </div>
        <FileDrop
          label="Import work"
          file={undefined}
          onChange={(file) => void (file && importFile(file).catch(refuse))}
        />
      </Controls>
      <Note {...news} />
      <Note problem={savingProblem.value} />
    </div>
  );
}
