import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Setting } from '../lib/settings.js';
import { Note } from './controls.js';
import { useEntry } from './entries.js';

interface Props {
  /** What one position is called: "Step", "Round". */
  label: string;
  setting: Setting<number>;
  /** Positions run from 0 to `last`. The figure should show `Math.min(setting.value, last)`. */
  last: number;
  intervalMs?: number;
  /** Stands in place of "Step 3 of 8". */
  caption?: string;
}

/** Play, step and scrub. It never starts by itself, and it stops at the end. */
export function Player({ label, setting, last, intervalMs = 900, caption }: Props): VNode {
  const [playing, setPlaying] = useState(false);
  const position = Math.min(setting.value, last);
  useEntry({ setting, label, problem: setting.problem });

  useEffect(() => {
    if (position === last) setPlaying(false);
    if (!playing || position === last) return undefined;
    const timer = setTimeout(() => (setting.value = position + 1), intervalMs);
    return () => clearTimeout(timer);
  }, [playing, position, last, intervalMs]);

  // A position that was good until another control shortened the run is no mistake of the reader's.
  const formerLast = useRef(last);
  useLayoutEffect(() => {
    if (setting.value > last && setting.value <= formerLast.current) setting.value = last;
    formerLast.current = last;
  }, [last]);

  const goTo = (target: number): void => {
    setPlaying(false);
    setting.value = Math.max(0, Math.min(target, last));
  };
  const toggle = (): void => {
    if (!playing) setting.value = position === last ? 0 : position + 1;
    setPlaying(!playing);
  };
  // Nor is the default position, which the reader never asked for.
  const beyond =
    setting.value > last && setting.value !== setting.kind.initial
      ? `${label} ${setting.value} is past the end, so this is the last.`
      : undefined;

  return (
    <div class="player" role="group" aria-label={`${label} player`}>
      <button class="primary" onClick={toggle}>
        {playing ? 'Pause' : 'Play'}
      </button>
      <button aria-disabled={position === 0} onClick={() => goTo(position - 1)}>
        Back
      </button>
      <button aria-disabled={position === last} onClick={() => goTo(position + 1)}>
        Step
      </button>
      <input
        type="range"
        aria-label={label}
        min={0}
        max={last}
        value={position}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <span class="position">{caption ?? `${label} ${position} of ${last}`}</span>
      <Note problem={setting.problem ?? beyond} />
    </div>
  );
}
