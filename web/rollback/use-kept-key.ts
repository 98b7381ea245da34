import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { hex } from '../lib/format.js';
import { useLiveJob, type Job, type Task } from '../lib/jobs.js';
import type { Kept, Signed } from './kept-key.js';
import { settings } from './settings.js';
import type { Api } from './worker.js';
import StartWorker from './worker.js?worker';

const SHOWN = 5;

export interface KeptKeyControls {
  job: Job<Api, Kept>;
  /** This tab's latest signatures by the key that is now in the store. */
  log: Signed[];
  generate: () => void;
  sign: () => void;
  remove: () => void;
  /** Repeats the last action, with the settings as they are now. */
  again: () => void;
}

/** The kept key, as every open tab of the lab sees it. */
export function useKeptKey(): KeptKeyControls {
  const job = useLiveJob<Api, Kept>(StartWorker, (api) => api.status(), []);
  const [log, setLog] = useState<Signed[]>([]);
  const tabs = useMemo(() => new BroadcastChannel('cofferdam-lab:key'), []);
  const acting = useRef(false);
  const look = (): void => {
    last.current = look;
    void job.run((api) => api.status());
  };
  const last = useRef<() => void>(look);

  useEffect(() => {
    // An action under way ends with a look of its own.
    tabs.onmessage = () => acting.current || look();
    return () => tabs.close();
  }, []);

  const action = (task: Task<Api, Kept>): (() => void) => {
    const act = (): void => {
      if (acting.current) return;
      [acting.current, last.current] = [true, act];
      void job.run(task).then((kept) => {
        acting.current = false;
        if (!kept) return;
        const { signed } = kept;
        if (signed) setLog((earlier) => [signed, ...earlier].slice(0, SHOWN));
        tabs.postMessage('changed');
      });
    };
    return act;
  };
  const seen = (): Kept['key'] => job.result.peek()?.key;
  const publicKey = job.result.value?.key?.publicKey;
  return {
    job,
    log: log.filter((signed) => publicKey && hex(signed.publicKey) === hex(publicKey)),
    generate: action((api, report) => api.generate(settings.params.value, report)),
    sign: action((api) => {
      const key = seen();
      return key ? api.sign(key, settings.note.value) : api.status();
    }),
    remove: action((api) => api.remove(seen())),
    again: () => last.current(),
  };
}
