import './home.css';
import type { VNode } from 'preact';
import { chapters } from '../shell/chapters.js';
import { Emblem } from '../shell/Emblem.js';
import { Progress } from '../work/Progress.js';
import { TagDemo } from './TagDemo.js';

export function Home(): VNode {
  return (
    <>
      <header class="opening hero">
        <h1>Cryptography for devices that leak, and devices that are small</h1>
        <p class="lead">
          A chip gives away a little of its key, through power and timing, whenever it uses it.
          Cofferdam is a library of schemes that are built for that, and for chips with little to
          spare. This lab runs its real code in your browser.
        </p>
      </header>
      <TagDemo />
      <section>
        <h2>The chapters</h2>
        <p>They assume one course in cryptography, and each needs only those before it.</p>
        <div class="chapter-cards">
          {chapters.map(({ id, title, question }, i) => (
            <a key={id} class="card" href={`#/${id}`}>
              <Emblem of={id} />
              <span class="eyebrow">
                {i + 1} · {title}
              </span>
              <strong>{question}</strong>
            </a>
          ))}
        </div>
      </section>
      <Progress />
    </>
  );
}
