import '../sandbox/workbench.css';
import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { challenges } from '../challenges/list.js';
import { Verdict } from '../components/page.js';
import { Listing } from '../sandbox/Editor.js';
import { exercises } from './answers.js';
import { passedIn, type Mark, type Row } from './grader.js';

const COLUMNS = challenges.length + 4;

/** A row for each file. A mark opens the code behind it, and what the check said. */
export function Grades({ rows }: { rows: Row[] }): VNode {
  const [open, setOpen] = useState<Mark>();
  return (
    <div class="scrolls" role="group" aria-label="Grades" tabIndex={0}>
      <table class="grades" aria-label="Grades">
        <thead>
          <tr>
            <th scope="col">Student</th>
            {challenges.map(({ id, name }) => (
              <th key={id} scope="col">
                {name}
              </th>
            ))}
            <th scope="col">Passed, of {challenges.length}</th>
            <th scope="col">Exercises, of {exercises.length}</th>
            <th scope="col">Seeds</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ path, graded, problem }, i) => (
            <Fragment key={i}>
              <tr>
                <th scope="row">
                  <bdi>{graded && (graded.name.trim() || 'No name')}</bdi>
                  <small>{path}</small>
                </th>
                {graded ? (
                  <>
                    {graded.marks.map((mark, column) => (
                      <td key={column}>
                        <MarkButton mark={mark} open={open} onOpen={setOpen} />
                      </td>
                    ))}
                    <td>{passedIn(graded)}</td>
                    <td>{graded.exercisesRight}</td>
                    <td class="seeds">{graded.seeds.join(' ')}</td>
                  </>
                ) : (
                  <td class="wide" colSpan={COLUMNS - 1}>
                    <span class="problem">{problem}</span>
                  </td>
                )}
              </tr>
              {open && graded?.marks.includes(open) && (
                <tr>
                  <td class="wide" colSpan={COLUMNS}>
                    <p>{open.message}</p>
                    {open.code && <Listing text={open.code} />}
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface MarkProps {
  mark: Mark;
  open: Mark | undefined;
  onOpen: (mark: Mark | undefined) => void;
}

function MarkButton({ mark, open, onOpen }: MarkProps): VNode {
  if (mark.verdict === 'blank') return <span title={mark.message}>–</span>;
  const good = mark.verdict === 'pass';
  return (
    <button aria-expanded={open === mark} onClick={() => onOpen(open === mark ? undefined : mark)}>
      <Verdict good={good}>{good ? 'Pass' : 'Fail'}</Verdict>
    </button>
  );
}
