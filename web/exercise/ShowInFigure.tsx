import { batch, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Placing } from './question.js';

/**
 * What the reader had in each setting before any exercise changed it, and what the last exercise
 * put there. Exercises share it, so that after two of them the way back still leads to the reader's own.
 */
const displaced = signal(new Map<Placing['setting'], { own: string; placing: Placing }>());

/** Sets the figure to an exercise's case when the reader asks, and puts their settings back. */
export function ShowInFigure({ show }: { show: Placing[] }): VNode {
  const row = useRef<HTMLParagraphElement>(null);
  const shown = show.every((placing) => placing.isInPlace());
  const restorable = show.some(({ setting }) => displaced.value.get(setting)?.placing.isInPlace());

  const apply = (): void => {
    const next = new Map(displaced.value);
    for (const placing of show) {
      const { setting } = placing;
      const earlier = next.get(setting);
      if (placing.isInPlace()) continue;
      next.set(setting, {
        own: earlier?.placing.isInPlace() ? earlier.own : setting.text,
        placing,
      });
      setting.enter(placing.text);
    }
    displaced.value = next;
  };
  // A setting that the reader has changed since is theirs again, and stays.
  const restore = (): void => {
    const next = new Map(displaced.value);
    for (const [setting, { own, placing }] of displaced.value) {
      if (!placing.isInPlace()) continue;
      setting.enter(own);
      next.delete(setting);
    }
    displaced.value = next;
  };

  // Each button goes away once it is pressed, so the focus first moves to what stays.
  const pressing = (act: () => void) => () => {
    row.current?.focus({ preventScroll: true });
    batch(act);
  };

  return (
    <p class="row showing" ref={row} tabIndex={-1}>
      <span role="status">{shown && 'The figure now shows this case.'}</span>
      {!shown && (
        <button type="button" onClick={pressing(apply)}>
          Show it in the figure
        </button>
      )}
      {restorable && (
        <button type="button" onClick={pressing(restore)}>
          Put my settings back
        </button>
      )}
    </p>
  );
}
