import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { addressWith, soleFigure } from '../lib/address.js';
import { excerpt, slug } from '../lib/format.js';
import type { Setting } from '../lib/settings.js';
import { Entries, Stale, type Entry } from './entries.js';

interface Props {
  title: string;
  /** The settings that it depends on and has no control for. Its own controls count unasked. */
  uses?: Setting<unknown>[];
  /** Marks a figure that is not the package's own code at work, and says what is modelled. */
  model?: ComponentChildren;
  caption?: ComponentChildren;
  children: ComponentChildren;
}

/** A figure, which says that it is stale while any input that it depends on is refused. */
export function Figure({ title, uses = [], model, caption, children }: Props): VNode | null {
  const controls = useSignal<Entry[]>([]);
  const entries = [
    ...controls.value,
    ...uses.map((setting) => ({ setting, label: setting.name, problem: setting.problem })),
  ];
  const refused = entries.find(({ problem }) => problem !== undefined);
  if (soleFigure.value && soleFigure.value !== slug(title)) return null;
  return (
    <figure
      class={refused ? 'figure stale' : 'figure'}
      aria-label={title}
      data-controls={controls.value.map(({ setting }) => setting.name).join(' ')}
    >
      <div class="stale-notice" aria-live="polite">
        {refused && <Refusal {...refused} />}
      </div>
      <p class="figure-title">{title}</p>
      <Entries.Provider value={controls}>
        <Stale.Provider value={refused !== undefined}>{children}</Stale.Provider>
      </Entries.Provider>
      <figcaption>
        {caption && <p>{caption}</p>}
        {model && (
          <p>
            <span class="badge">Model</span> {model}
          </p>
        )}
        <Embed title={title} />
      </figcaption>
    </figure>
  );
}

function Refusal({ setting, label }: Entry): VNode {
  return (
    <p>
      <span>
        <strong>This figure is stale.</strong> “{excerpt(setting.text)}” was refused for{' '}
        <i>{label}</i>.
      </span>
      {setting.problem && <button onClick={() => setting.revert()}>Undo</button>}
    </p>
  );
}

const focus = (input: HTMLElement | null): void => input?.focus();

function Embed({ title }: { title: string }): VNode {
  const [code, setCode] = useState<string>();
  if (soleFigure.value) {
    return (
      <a class="embed" href={addressWith({ figure: undefined })} target="_blank">
        From the Cofferdam lab
      </a>
    );
  }
  const toggle = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const frame = Object.assign(document.createElement('iframe'), {
      src: new URL(addressWith({ figure: slug(title), at: undefined }), location.href).href,
      title,
      width: '100%',
      height: currentTarget.closest('figure')?.offsetHeight,
    });
    setCode(code ? undefined : frame.outerHTML);
  };
  return (
    <div class="embed">
      {code && (
        <input
          type="text"
          ref={focus}
          readOnly
          aria-label="HTML that shows this figure alone"
          value={code}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      <button class="quiet" aria-expanded={code !== undefined} onClick={toggle}>
        Embed
      </button>
    </div>
  );
}
