import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Home } from '../home/Home.js';
import { route, soleFigure } from '../lib/address.js';
import { AddressProblems } from './AddressProblems.js';
import { Body } from './Body.js';
import { ChapterPage } from './ChapterPage.js';
import { chapters } from './chapters.js';
import { pages } from './pages.js';
import { ThemeButton } from './ThemeButton.js';

export function App(): VNode {
  const id = route.value;
  const chapter = chapters.find((each) => each.id === id);
  const page = chapter ?? pages.find((each) => each.id === id.split('/')[0]);
  const main = useRef<HTMLElement>(null);
  const shown = useRef(id);

  useEffect(() => {
    document.title = page ? `${page.title} · Cofferdam lab` : 'Cofferdam lab';
    if (shown.current === id) return;
    shown.current = id;
    main.current?.focus({ preventScroll: true });
  }, [id]);

  return (
    <div class={soleFigure.value ? 'alone' : undefined}>
      <header class="masthead">
        <button class="skip" onClick={() => main.current?.focus()}>
          Skip to content
        </button>
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" width="28" height="28" />
          Cofferdam <span>lab</span>
        </a>
        <nav aria-label="Chapters">
          {chapters.map((each, i) => (
            <a key={each.id} href={`#/${each.id}`} aria-current={each === chapter && 'page'}>
              <span>{i + 1}</span> {each.name}
            </a>
          ))}
          {pages.map(
            (each) =>
              each.prominent && (
                <a key={each.id} href={`#/${each.id}`} aria-current={each === page && 'page'}>
                  {each.title}
                </a>
              ),
          )}
        </nav>
        <ThemeButton />
      </header>
      <main ref={main} tabIndex={-1}>
        {chapter ? (
          <ChapterPage key={id} chapter={chapter} />
        ) : page ? (
          <Body key={id} id={page.id} />
        ) : id ? (
          <NotFound id={id} />
        ) : (
          <>
            <AddressProblems />
            <Home />
          </>
        )}
      </main>
      <footer class="colophon">
        <nav aria-label="Other pages">
          {pages.map((each) => (
            <a key={each.id} href={`#/${each.id}`}>
              {each.title}
            </a>
          ))}
        </nav>
        Everything here runs in your browser, and nothing you type or drop leaves it. Cofferdam is
        MIT-licensed and has not been audited.
      </footer>
    </div>
  );
}

function NotFound({ id }: { id: string }): VNode {
  return (
    <header class="opening">
      <h1>No such chapter</h1>
      <p>
        The lab has no page named <code>{id}</code>. Choose a chapter above, or{' '}
        <a href="#/">start from the beginning</a>.
      </p>
    </header>
  );
}
