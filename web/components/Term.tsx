import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { terms, type TermName } from '../glossary/terms.js';

const EDGE = 8;

/** A word of the glossary, which opens on hover, focus or touch. `children` are its form here. */
export function Term({ of, children = of }: { of: TermName; children?: ComponentChildren }): VNode {
  const id = useId();
  const [open, setOpen] = useState(false);
  const tip = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!tip.current) return;
    const { left, right } = tip.current.getBoundingClientRect();
    const overflow = Math.max(0, right + EDGE - document.body.clientWidth);
    tip.current.style.left = `${-Math.min(overflow, left)}px`;
  }, [open]);
  // A finger leaves as soon as it lifts, so its definition stays until the focus moves on.
  const hover = (over: boolean) => (event: PointerEvent) => {
    if (event.pointerType === 'mouse') setOpen(over);
  };
  return (
    <span class="term" onPointerEnter={hover(true)} onPointerLeave={hover(false)}>
      <button
        type="button"
        aria-describedby={open ? id : undefined}
        onClick={({ currentTarget }) => {
          currentTarget.focus();
          setOpen(true);
        }}
        onFocus={() => setOpen(true)}
        onBlur={() => setOpen(false)}
        onKeyDown={({ key }) => key === 'Escape' && setOpen(false)}
      >
        {children}
      </button>
      {open && (
        <span id={id} ref={tip} role="tooltip">
          <strong>{of}</strong> {terms[of]}
        </span>
      )}
    </span>
  );
}
