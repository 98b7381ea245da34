import type { VNode } from 'preact';
import { sections } from '../components/Section.js';
import { addressWith } from '../lib/address.js';
import { Body } from './Body.js';
import { chapters, type Chapter } from './chapters.js';
import { Emblem } from './Emblem.js';
import { sectionNamed } from './place.js';

export function ChapterPage({ chapter }: { chapter: Chapter }): VNode {
  const number = chapters.indexOf(chapter) + 1;
  const next = chapters.at(number);
  return (
    <article class="chapter">
      <header class="opening">
        <p class="eyebrow">
          Chapter {number} · {chapter.title}
        </p>
        <h1>{chapter.question}</h1>
        <p class="lead">{chapter.lead}</p>
      </header>
      <Contents id={chapter.id} />
      <Body id={chapter.id} />
      {next && (
        <a class="card next" href={`#/${next.id}`}>
          <Emblem of={next.id} />
          <span class="eyebrow">Next · {next.title}</span>
          <strong>{next.question}</strong>
        </a>
      )}
    </article>
  );
}

function Contents({ id }: { id: string }): VNode {
  // The link is made when it is followed, so that it keeps the settings of that moment.
  const follow = (link: HTMLAnchorElement, at: string): void => {
    link.href = addressWith({ at });
    if (link.hash === location.hash) sectionNamed(at)?.scrollIntoView();
  };
  return (
    <nav class="contents" aria-label="In this chapter">
      <Emblem of={id} />
      <ol>
        {sections.value.map(({ title, at }) => (
          <li key={at}>
            <a href={`#/${id}?at=${at}`} onClick={({ currentTarget }) => follow(currentTarget, at)}>
              {title}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}
