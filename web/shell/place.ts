/**
 * Where a page opens. The browser cannot restore the reader's place by itself, because a chapter
 * goes on growing for some time after it has loaded.
 */
import { signal } from '@preact/signals';
import { address, isLeaving } from '../lib/address.js';
import { recall, remember } from '../lib/memory.js';

const CALM_FRAMES = 4;
const MARGIN = 12;

/** Whether the page has finished growing since the address last changed. */
export const arrived = signal(false);

let visit = 0;
/** While the page is held in place, a scroll is ours and not the reader's. */
let holding = false;

export function keepPlace(): void {
  history.scrollRestoration = 'manual';
  const save = (): void => {
    if (!holding && !isLeaving()) remember('sessionStorage', entryName(), String(scrollY));
  };
  for (const event of ['scroll', 'pagehide']) addEventListener(event, save);
  addEventListener('click', save, { capture: true });

  let shown: string | undefined;
  address.subscribe(({ route, query }) => {
    const saved = recall('sessionStorage', entryName());
    // Each page of the manual is a page of its own, on one route.
    const page = `${route} ${query.get('page') ?? ''}`;
    const otherwise = page === shown ? scrollY : 0;
    const asked = new URLSearchParams(query);
    shown = page;
    void hold(() => (saved ? Number(saved) : (topOf(askedFor(asked)) ?? otherwise)));
  });
}

/** Each entry of the history has a place of its own, under a name that the entry carries. */
function entryName(): string {
  if (typeof history.state !== 'string') history.replaceState(`place:${Math.random()}`, '');
  return history.state as string;
}

export function sectionNamed(at: string): Element | null {
  return document.querySelector(`[data-at="${CSS.escape(at)}"]`);
}

/** The section that the address names, or else the first figure that its settings change. */
function askedFor(query: URLSearchParams): Element | null | undefined {
  const at = query.get('at');
  if (at) return sectionNamed(at);
  const figures = [...document.querySelectorAll<HTMLElement>('[data-controls]')];
  const changed = figures.findIndex(({ dataset }) =>
    dataset.controls?.split(' ').some((name) => name !== 'seed' && query.has(name)),
  );
  return changed > 0 ? figures[changed] : undefined;
}

function topOf(element: Element | null | undefined): number | undefined {
  return element ? element.getBoundingClientRect().top + scrollY - MARGIN : undefined;
}

/** Keeps the page at `target` until it stops growing, or the reader scrolls elsewhere. */
async function hold(target: () => number): Promise<void> {
  const thisVisit = ++visit;
  const root = document.documentElement;
  let last: number | undefined;
  setHolding(true);
  arrived.value = false;
  for (let calm = 0; calm < CALM_FRAMES; calm = isBusy() ? 0 : calm + 1) {
    await new Promise(requestAnimationFrame);
    if (thisVisit !== visit) return;
    const expected = Math.min(last ?? scrollY, root.scrollHeight - root.clientHeight);
    if (Math.abs(scrollY - expected) > 2) setHolding(false);
    if (holding) scrollTo(0, target());
    last = scrollY;
  }
  setHolding(false);
  arrived.value = true;
}

function setHolding(now: boolean): void {
  holding = now;
  document.documentElement.style.overflowAnchor = now ? 'none' : '';
}

function isBusy(): boolean {
  return document.fonts.status === 'loading' || !!document.querySelector('[aria-busy=true]');
}
