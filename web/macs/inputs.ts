import { useLiveJob, type Job } from '../lib/jobs.js';
import { valuesOf, type Setting } from '../lib/settings.js';
import { settings } from './settings.js';
import type { Keys, Traces } from './traces.js';
import type { Api } from './worker.js';
import StartWorker from './worker.js?worker';

/** The keys and the message as they now stand, and a list that changes whenever they do. */
export function currentInputs(): { keys: Keys; message: Uint8Array; changes: unknown[] } {
  const keys = valuesOf(settings, 'key', 'key2', 'nonce');
  const text = settings.message.value;
  return { keys, message: new TextEncoder().encode(text), changes: [...Object.values(keys), text] };
}

/** The typed message, followed through every MAC. */
export function useTraces(): Job<Api, Traces> {
  const { keys, message, changes } = currentInputs();
  return useLiveJob<Api, Traces>(StartWorker, (api) => api.traceAll(keys, message), changes);
}

/** The settings, besides the message, that a MAC's tag depends on. */
export function keySettingsOf(mac: typeof settings.mac.value): Setting<unknown>[] {
  const { key, key2, nonce } = settings;
  return { mac611: [key, nonce], elimac: [key, key2], lightmac: [key, key2], chaskey: [key] }[mac];
}
