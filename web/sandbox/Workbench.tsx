import './workbench.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Note } from '../components/controls.js';
import { Verdict } from '../components/page.js';
import { codeLengthProblem } from '../work/format.js';
import { bringBackCode, replaceCode, saved, saveCode, savingProblem } from '../work/store.js';
import { Editor, Listing } from './Editor.js';
import type { Ending } from './protocol.js';
import type { Run, Runner } from './use-run.js';

interface Props<Result extends Ending> {
  /** The name that the code is saved under. */
  id: string;
  /** The code as it is before the student changes it. */
  start: string;
  /** The label of the button that runs `task`. */
  action: string;
  runner: Runner<Result>;
  task: (source: string, run: Run<Result>) => Promise<void>;
  /** Whether the editor loads at once, or only when the reader asks for it. */
  editAtOnce?: boolean;
}

/** Code that is saved as it is typed, the buttons that run it, and what came of the last run. */
export function Workbench<Result extends Ending>(props: Props<Result>): VNode {
  const { id, start, action, runner, task } = props;
  const { text = start, setAside = [] } = saved.code.get(id) ?? {};
  const [editing, setEditing] = useState(props.editAtOnce);
  const tooLong = codeLengthProblem(text);
  const busy = runner.busy.value;
  const current = runner.source.value === text;
  const go = (): void => {
    if (!tooLong) void runner.start(text, (run) => task(text, run));
  };
  return (
    <div class="workbench">
      {editing ? (
        <Editor
          label="Your code"
          text={text}
          faultyLine={current ? runner.ending.value?.line : undefined}
          onChange={(text) => saveCode(id, { text })}
          onRun={go}
        />
      ) : (
        <Listing text={text} />
      )}
      <div class="row actions">
        <button class="primary" onClick={go} disabled={!!tooLong}>
          {action}
        </button>
        {busy && <button onClick={() => runner.stop()}>Stop</button>}
        {!editing && <button onClick={() => setEditing(true)}>Edit</button>}
        {text !== start && <button onClick={() => replaceCode(id, undefined)}>Start again</button>}
        {setAside.length > 0 && (
          <button onClick={() => bringBackCode(id)}>Bring back my earlier code</button>
        )}
      </div>
      <Note problem={tooLong ?? savingProblem.value} />
      <div class="ending" role="status" aria-busy={busy}>
        {busy && <progress aria-label="Running" />}
        {runner.ending.value && <EndingLine ending={runner.ending.value} current={current} />}
      </div>
      {runner.output.value.length > 0 && (
        <pre class="listing output" role="log" aria-label="Output" tabIndex={0}>
          {runner.output.value.join('\n')}
        </pre>
      )}
    </div>
  );
}

function EndingLine({ ending, current }: { ending: Ending; current: boolean }): VNode {
  const { good, line, message } = ending;
  return (
    <p>
      <Verdict good={good}>
        {line !== undefined && `Line ${line}: `}
        {message}
      </Verdict>
      {!current && <span class="note"> The code has changed since.</span>}
    </p>
  );
}
