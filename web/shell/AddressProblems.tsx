import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { address } from '../lib/address.js';
import { excerpt } from '../lib/format.js';
import { settingsOf } from '../lib/settings.js';
import { arrived, sectionNamed } from './place.js';

function problemWith(route: string, name: string, text: string): string | undefined {
  if (name === 'at') return sectionNamed(text) ? undefined : 'This page has no such section.';
  if (name === 'figure')
    return document.querySelector('figure') ? undefined : 'This page has no such figure.';
  const setting = settingsOf(route).find((each) => each.name === name);
  if (!setting) return `This page has no setting named “${excerpt(name)}”.`;
  return setting.text === text ? setting.problem : undefined;
}

/** What is wrong with the address, in view wherever the page opens. Its page must have loaded. */
export function AddressProblems(): VNode | null {
  const opened = address.value;
  const [dismissed, dismiss] = useState<typeof opened>();
  const problems = [...opened.query].flatMap(([name, text]) => {
    // A section or a figure may still be on its way.
    if (!arrived.value && ['at', 'figure'].includes(name)) return [];
    const problem = problemWith(opened.route, name, text);
    return problem ? [{ parameter: `${excerpt(name)}=${excerpt(text)}`, problem }] : [];
  });
  if (problems.length === 0 || dismissed === opened) return null;
  return (
    <div class="address-problems" role="alert">
      <strong>Part of this address was not understood.</strong>
      <button onClick={() => dismiss(opened)}>Dismiss</button>
      <ul tabIndex={0}>
        {problems.map(({ parameter, problem }, i) => (
          <li key={i}>
            <code>{parameter}</code> {problem}
          </li>
        ))}
      </ul>
    </div>
  );
}
