import { proxy } from 'comlink';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useStale } from '../components/entries.js';
import { Hex } from '../components/Hex.js';
import { JobStatus } from '../components/JobStatus.js';
import { Stat, Stats, Verdict } from '../components/page.js';
import { formatNumber, hex } from '../lib/format.js';
import { useJob, type Job } from '../lib/jobs.js';
import type { Attempt, Evidence, Forgery } from './forger.js';
import type { Digits } from './winternitz.js';
import type { Api } from './worker.js';
import StartWorker from './worker.js?worker';

/** How long each attempt that is shown stays in view. */
const FRAME_MS = 150;

interface Forger {
  job: Job<Api, Forgery>;
  start: () => unknown;
  /** Of the forgery, or of the latest attempt. */
  digits?: Digits;
}

/** A search, which is dropped when its evidence or its message changes. */
export function useSearch(evidence: Evidence, message: string): Forger {
  const job = useJob<Api, Forgery>(StartWorker);
  const [latest, setLatest] = useState<Digits>();
  const forget = (): void => {
    job.cancel();
    job.result.value = job.progress.value = undefined;
    job.state.value = 'idle';
  };
  useLayoutEffect(
    () => forget,
    [hex(evidence.publicKey), evidence.signed.at(-1)?.message, message],
  );

  const start = (): unknown => {
    forget();
    return job.run((api, report) => {
      const watch = async (attempt: Attempt): Promise<void> => {
        report(attempt);
        if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
        setLatest(attempt.digits);
        await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
      };
      return api.forge(evidence, message, proxy(watch));
    });
  };
  return { job, start, digits: job.result.value?.digits ?? (job.progress.value && latest) };
}

export function Search({ job, start }: Forger): VNode {
  const forgery = useStale() ? undefined : job.result.value;
  const tried = job.progress.value?.done;
  return (
    <>
      <JobStatus job={job} label="Searching" again={start} />
      {tried && !forgery && <p class="note">Attempts so far: {formatNumber(tried)}</p>}
      <div role="status">
        {forgery && (
          <div class="panel">
            <Stats>
              <Stat label="Attempts made">{formatNumber(forgery.tries)}</Stat>
              <Stat label="The real verifier">
                <Verdict good={!forgery.accepted}>
                  {forgery.accepted ? 'Accepts the forgery' : 'Refuses it'}
                </Verdict>
              </Stat>
            </Stats>
            <dl class="values">
              <dt>Its message, which the signer never saw</dt>
              <dd>{forgery.message}</dd>
              <dt>Its first chain values, each hashed up from one that the signer revealed</dt>
              <dd>
                <Hex bytes={forgery.values} limit={64} />
              </dd>
            </dl>
          </div>
        )}
      </div>
    </>
  );
}
