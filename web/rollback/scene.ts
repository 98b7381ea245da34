import type { Remote } from 'comlink';
import { useLiveJob, type Job } from '../lib/jobs.js';
import type { Study } from './forger.js';
import { settings } from './settings.js';
import type { Digits } from './winternitz.js';
import type { Api } from './worker.js';
import StartWorker from './worker.js?worker';

/** The throwaway key's signatures as the attacker reads them, and the digits of one attempt. */
export interface Scene extends Study {
  wanted: Digits;
}

async function makeScene(api: Remote<Api>): Promise<Scene> {
  const { seed, message, wanted, attempt } = settings;
  const evidence = await api.signAfterRestores(seed.value, message.value);
  return {
    ...(await api.study(evidence)),
    wanted: await api.digitsNeeded(evidence, wanted.value, attempt.value),
  };
}

export function useScene(): Job<Api, Scene> {
  const { seed, message, wanted, attempt } = settings;
  return useLiveJob(StartWorker, makeScene, [
    seed.value,
    message.value,
    wanted.value,
    attempt.value,
  ]);
}
