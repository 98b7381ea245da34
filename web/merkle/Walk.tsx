import type { VNode } from 'preact';
import { Choice, Controls } from '../components/controls.js';
import { JobStatus } from '../components/JobStatus.js';
import { Columns, Figure, Stat, Stats } from '../components/page.js';
import { Player } from '../components/Player.js';
import { useLiveJob } from '../lib/jobs.js';
import { tallyOf } from './Lanes.js';
import { settings } from './settings.js';
import { ShapeControls, shapeOf, treeShape } from './shape.js';
import { pathStory, workStory } from './story.js';
import { traversalOf, type Trace } from './traversals.js';
import { Tree } from './Tree.js';
import type { Api } from './worker.js';
import StartWorker from './worker.js?worker';

export function Walk(): VNode {
  const kind = settings.traversal.value;
  const shape = shapeOf(treeShape);
  const options = { height: shape.height, traversal: traversalOf(kind, shape) };
  const job = useLiveJob<Api, Trace>(
    StartWorker,
    async (api) => ({ kind, shape, rounds: await api.traceTraversal(options) }),
    [JSON.stringify(options)],
  );
  const trace = job.result.value;
  return (
    <Figure
      title="The signer, round by round"
      caption="The signer holds only the marked nodes. Each bar lies under the leaves that one builder is working through. Every step comes from the code that makes real signatures."
    >
      <Controls>
        <Choice label="Traversal" setting={settings.traversal} />
        <ShapeControls of={treeShape} kind={kind} />
      </Controls>
      <JobStatus job={job} />
      {trace && <Round trace={trace} />}
    </Figure>
  );
}

function Round({ trace }: { trace: Trace }): VNode {
  const { rounds } = trace;
  const last = rounds.length - 1;
  const leaf = Math.min(settings.round.value, last);
  const round = rounds[leaf];
  const tally = tallyOf(rounds.slice(0, leaf + 1), rounds.length);
  return (
    <>
      <Player label="Round" setting={settings.round} last={last} intervalMs={1400} />
      <Tree trace={trace} leaf={leaf} />
      <div class="panel round-story" role="status">
        <Columns>
          <Story title={`The path for leaf ${leaf}`} sentences={pathStory(round)} />
          <Story title="Work for later paths" sentences={workStory(round, trace)} />
        </Columns>
      </div>
      <Stats>
        <Stat label="Nodes held">
          {round.nodes.length} of {2 * last + 1}
        </Stat>
        <Stat label="Recomputations so far">{tally.reduce((a, b) => a + b)}</Stat>
        <Stat label="Most for one leaf">{Math.max(...tally)}</Stat>
      </Stats>
    </>
  );
}

function Story({ title, sentences }: { title: string; sentences: string[] }): VNode {
  return (
    <div>
      <strong>{title}</strong>
      <ul>
        {sentences.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </div>
  );
}
