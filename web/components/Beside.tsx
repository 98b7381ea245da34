import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { addressWith } from '../lib/address.js';

/**
 * A figure with its exercises. They stand beside it where there is room. Where there is not, one
 * that changes the figure brings it into view, and docks at the foot of the screen.
 */
export function Beside({
  figure,
  children,
}: {
  figure: VNode;
  children: ComponentChildren;
}): VNode {
  const shown = useRef<HTMLDivElement>(null);
  const margin = useRef<HTMLDivElement>(null);
  const [docked, setDocked] = useState<{ by: Element }>();

  const watch = ({ target }: MouseEvent): void => {
    const before = addressWith({ seed: undefined });
    const by = (target as Element).closest('form');
    setTimeout(() => by && addressWith({ seed: undefined }) !== before && setDocked({ by }));
  };
  useLayoutEffect(() => {
    if (!docked || !margin.current) return;
    const picture = shown.current?.querySelector('.chart, .panel, table, .device');
    const top = picture?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight / 2) scrollBy(0, top - 12);
    const overhang =
      docked.by.getBoundingClientRect().bottom - margin.current.getBoundingClientRect().bottom;
    margin.current.scrollBy(0, overhang);
  }, [docked]);

  return (
    <div class="beside">
      <div ref={shown} onClick={() => setDocked(undefined)}>
        {figure}
      </div>
      <div ref={margin} class={docked ? 'margin docked' : 'margin'} onClickCapture={watch}>
        {children}
      </div>
    </div>
  );
}
