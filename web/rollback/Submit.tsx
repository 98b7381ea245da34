import type { ComponentChildren, VNode } from 'preact';
import { useStale } from '../components/entries.js';

/** A row of controls whose button, or the Enter key, starts `action`. */
export function Submit({
  action,
  children,
}: {
  action: () => unknown;
  children: ComponentChildren;
}): VNode {
  const stale = useStale();
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!stale) action();
  };
  return (
    <form class="controls" onSubmit={submit}>
      {children}
    </form>
  );
}
