import type { ComponentChildren, VNode } from 'preact';
import { DoItInCode } from '../sandbox/DoItInCode.js';
import { Section } from './page.js';
import type { Source } from './sources.js';

interface Props {
  /** `import snippet from './snippet.js?raw'`. A test runs every file of that name in Node. */
  snippet: string;
  sources: Source[];
  children?: ComponentChildren;
}

/** How every chapter ends: the same experiment in a few lines of the API, and the papers. */
export function Closing({ snippet, sources, children }: Props): VNode {
  return (
    <>
      <Section title="Do it in code">
        {children}
        <DoItInCode snippet={snippet} />
      </Section>
      <Section title={sources.length > 1 ? 'Sources' : 'Source'}>
        <ul class="sources">
          {sources.map(({ authors, title, venue, url }) => (
            <li key={title}>
              {authors}.{' '}
              <cite>
                <a href={url ?? `https://dblp.org/search?q=${encodeURIComponent(title)}`}>
                  {title}
                </a>
              </cite>
              . {venue && `${venue}.`}
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}
