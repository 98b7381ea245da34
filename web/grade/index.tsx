import './grade.css';
import type { VNode } from 'preact';
import { downloadCsv } from '../components/chart/download.js';
import { plural } from '../lib/format.js';
import { FolderDrop } from './FolderDrop.js';
import { tableOf } from './grader.js';
import { Grades } from './Grades.js';
import { grading } from './grading.js';

export default function Grade(): VNode {
  const total = grading.handIns.value.length;
  const rows = grading.rows.value;
  const running = grading.running.value;
  return (
    <article>
      <header class="opening">
        <p class="eyebrow">For lecturers</p>
        <h1>Grade a class</h1>
      </header>
      <p class="lead">
        Students export their work from <a href="#/challenges">the challenges</a>, as one file each.
        This page runs their code again in the sandbox, on new secrets, and works out their
        exercises again. It believes no score that a file claims, and uploads nothing. The manual
        has <a href="#/manual?page=teaching">plans for teaching</a>.
      </p>
      <FolderDrop onFiles={(handIns) => grading.start(handIns)} />
      {total > 0 && (
        <div class="row grading" aria-busy={running}>
          <span role="status">
            Graded {rows.length} of {plural(total, 'file')}.
          </span>
          {running && <progress aria-label="Grading" value={rows.length} max={total} />}
          {running && <button onClick={() => grading.cancel()}>Cancel</button>}
          {!running && rows.length < total && (
            <button onClick={() => void grading.carryOn()}>Carry on</button>
          )}
          {!running && (
            <button
              class="primary"
              onClick={() => downloadCsv('Grades', tableOf(grading.allRows()))}
            >
              Download CSV
            </button>
          )}
        </div>
      )}
      {rows.length > 0 && <Grades rows={rows} />}
    </article>
  );
}
