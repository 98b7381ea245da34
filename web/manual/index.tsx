/** The project's manual, inside the site, so that a chapter's links to it work on any host. */
import { Marked } from 'marked';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { slug } from '../lib/format.js';
import { contents, FOLDER, images, names, texts } from './files.js';
import { settings } from './settings.js';

/** Where a link in `page` leads within the site. Links to the repository's other files lead nowhere. */
function destination(href: string, page: string): string | undefined {
  if (href.startsWith('https:')) return href;
  const [file, heading] = href.split('#');
  const name = file ? file.replace(/\.md$/, '') : page;
  if (!names.includes(name)) return undefined;
  return `#/manual?page=${name}${heading ? `&at=${slug(heading)}` : ''}`;
}

function toHtml(markdown: string, page: string): string {
  const marked = new Marked({
    renderer: {
      link({ href, tokens }) {
        const [to, words] = [destination(href, page), this.parser.parseInline(tokens)];
        return to ? `<a href="${to}">${words}</a>` : words;
      },
      heading({ depth, text, tokens }) {
        const at = slug(text.replace(/[^\w -]/g, ''));
        return `<h${depth} data-at="${at}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
    },
    walkTokens(token) {
      if (token.type === 'image') token.href = images[FOLDER + String(token.href)];
    },
  });
  // What scrolls sideways must be able to take the focus.
  return marked.parse(markdown, { async: false }).replace(/<(pre|table)>/g, '<$1 tabindex="0">');
}

function Page({ name }: { name: string }): VNode {
  const [html, setHtml] = useState('');
  useEffect(() => {
    texts[`${FOLDER}${name}.md`]().then(
      (markdown) => setHtml(toHtml(markdown, name)),
      () => setHtml('<h1>The page did not load</h1>'),
    );
  }, []);
  return <article class="manual" aria-busy={!html} dangerouslySetInnerHTML={{ __html: html }} />;
}

export default function Manual(): VNode {
  const name = settings.page.value;
  if (names.includes(name)) return <Page key={name} name={name} />;
  return (
    <article class="manual">
      <h1>The manual</h1>
      {name && <p class="problem">It has no page named “{name}”.</p>}
      <div class="manual" dangerouslySetInnerHTML={{ __html: toHtml(contents, '') }} />
    </article>
  );
}
