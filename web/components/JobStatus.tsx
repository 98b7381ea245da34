import type { VNode } from 'preact';
import type { Job } from '../lib/jobs.js';
import { useStale } from './entries.js';

/** Progress and a Cancel button, or why the job stopped. Quick jobs end before it fades in. */
export function JobStatus<Api, Result>({
  job,
  label = 'Computing',
  again = () => job.retry(),
}: {
  job: Job<Api, Result>;
  label?: string;
  /** For a task that a button starts: starts it afresh, from the inputs as they now are. */
  again?: () => unknown;
}): VNode {
  const stale = useStale();
  const state = job.state.value;
  const progress = job.progress.value;
  return (
    <div class={`job ${state}`} role="status" aria-busy={state === 'running'}>
      {state === 'running' && (
        <>
          {label}…
          <progress
            aria-label={label}
            {...(progress && { value: progress.done, max: progress.total })}
          />
          <button onClick={() => job.cancel()}>Cancel</button>
        </>
      )}
      {state === 'cancelled' && 'Cancelled.'}
      {state === 'failed' && <span class="problem">{job.error.value}</span>}
      {(state === 'cancelled' || state === 'failed') && (
        <button disabled={stale} onClick={again}>
          Run again
        </button>
      )}
    </div>
  );
}
