/** The part of the URL after `#`: a route, then that page's settings, as in `#/bounds?bytes=64`. */
import { computed, signal } from '@preact/signals';

/** Browsers refuse, or ignore, more than about ten history updates a second. */
const WRITE_INTERVAL_MS = 150;

function read(): { route: string; query: URLSearchParams } {
  const [path, ...query] = location.hash.split('?');
  return {
    route: path.replace(/^#\/?|\/$/g, '').toLowerCase(),
    query: new URLSearchParams(query.join('?')),
  };
}

/** Changes when the reader navigates, and not when a control writes its own setting. */
export const address = signal(read());
export const route = computed(() => address.value.route);
/** The figure that the address asks to see alone, as a course page embeds it. */
export const soleFigure = computed(() => address.value.query.get('figure'));

let pendingWrite: number | undefined;
/** The hash that `address` stands for. */
let knownHash = location.hash;

addEventListener('hashchange', () => {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  knownHash = location.hash;
  address.value = read();
});
// A click may follow a link or reload the page, and the entry that it leaves must be up to date.
addEventListener('click', flush, { capture: true });

/**
 * The browser moves to another entry of its history a moment before it says so. Nothing from the
 * page that the reader is leaving may be written to that entry.
 */
export function isLeaving(): boolean {
  return location.hash !== knownHash;
}

/** The address as it stands, with some parameters changed or, with `undefined`, taken out. */
export function addressWith(changes: Record<string, string | undefined> = {}): string {
  const { route, query } = address.peek();
  const changed = new URLSearchParams(query);
  for (const [name, text] of Object.entries(changes)) assign(changed, name, text);
  const search = changed.toString().replaceAll('%5E', '^').replaceAll('%2C', ',');
  return `#/${route}${search && '?'}${search}`;
}

/** Puts a setting in the URL, or with `undefined` takes it out, without a new history entry. */
export function writeParameter(name: string, text: string | undefined): void {
  assign(address.peek().query, name, text);
  pendingWrite ??= window.setTimeout(flush, WRITE_INTERVAL_MS);
}

function assign(query: URLSearchParams, name: string, text: string | undefined): void {
  if (text === undefined) query.delete(name);
  else query.set(name, text);
}

function flush(): void {
  if (pendingWrite === undefined || isLeaving()) return;
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  history.replaceState(history.state, '', addressWith());
  knownHash = location.hash;
}
