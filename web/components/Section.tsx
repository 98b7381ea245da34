import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { writeParameter } from '../lib/address.js';
import { slug } from '../lib/format.js';

interface Props {
  title: string;
  /** Its name in an address, by default from its title. A released name must not change. */
  at?: string;
  children: ComponentChildren;
}

/** The page's sections, in order, for its list of contents. */
export const sections = signal<{ title: string; at: string }[]>([]);

let turns = Promise.resolve();

/** Sections appear one frame after another, so that a long chapter never holds up the page. */
export function Section({ title, at = slug(title), children }: Props): VNode {
  const [ready, setReady] = useState(false);
  const [linked, setLinked] = useState(false);
  useEffect(() => {
    const entry = { title, at };
    sections.value = [...sections.peek(), entry];
    turns = turns
      .then(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))
      .then(() => setReady(true));
    return () => (sections.value = sections.peek().filter((each) => each !== entry));
  }, []);
  const link = (): void => {
    writeParameter('at', at);
    setLinked(true);
  };
  return (
    <section aria-busy={!ready}>
      <div class="heading" data-at={at}>
        <h2>{title}</h2>
        <button class="quiet" onClick={link} onBlur={() => setLinked(false)} aria-live="polite">
          {linked ? 'The address now opens here' : 'Link here'}
        </button>
      </div>
      {ready && children}
    </section>
  );
}
