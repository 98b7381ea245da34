import type { VNode } from 'preact';
import { slug } from '../lib/format.js';
import { terms } from './terms.js';

export default function Glossary(): VNode {
  return (
    <>
      <header class="opening">
        <h1>Glossary</h1>
        <p class="lead">
          In a chapter, these terms have a dotted line under them. Point at one, tab to it or touch
          it to see what it means.
        </p>
      </header>
      <dl class="glossary">
        {Object.entries(terms).map(([name, meaning]) => (
          <div key={name} data-at={slug(name)}>
            <dt>{name}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
