/** Controls for settings. Each shows its setting's problem beside itself. */
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { formatNumber } from '../lib/format.js';
import type { ChoiceKind, NumberKind } from '../lib/kinds.js';
import type { Setting } from '../lib/settings.js';
import { useEntry, useStale } from './entries.js';

interface ControlProps<OfSetting> {
  label: string;
  setting: OfSetting;
  hint?: ComponentChildren;
  /** A problem that the setting cannot see alone, such as a clash with another. */
  problem?: string;
}

/** A row of controls, which wraps. */
export function Controls({ children }: { children: ComponentChildren }): VNode {
  return <div class="controls">{children}</div>;
}

/** A button that acts on a figure's inputs, and so cannot be pressed while one is refused. */
export function Action({
  onClick,
  disabled = false,
  children,
}: {
  /** Without it, the button submits its form. */
  onClick?: () => unknown;
  disabled?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <button class="primary" disabled={useStale() || disabled} onClick={onClick}>
      {children}
    </button>
  );
}

export function Note({
  id,
  hint,
  problem,
}: {
  id?: string;
  hint?: ComponentChildren;
  problem?: string;
}): VNode {
  return (
    <div id={id} class="note" aria-live="polite">
      {problem ? <span class="problem">{problem}</span> : hint}
    </div>
  );
}

/** A typed value. `wide` suits messages and hex; `children` stand beside the input. */
export function Field<Value>({
  label,
  setting,
  hint,
  problem = setting.problem,
  wide,
  children,
}: ControlProps<Setting<Value>> & { wide?: boolean; children?: ComponentChildren }): VNode {
  const id = useId();
  useEntry({ setting, label, problem });
  const { maxBytes } = setting.kind;
  return (
    <div class={wide ? 'control wide' : 'control'}>
      <label for={id}>{label}</label>
      {maxBytes && (
        <span class="limit">
          {new TextEncoder().encode(setting.text).length} of {formatNumber(maxBytes)} bytes
        </span>
      )}
      <div class="row">
        <input
          id={id}
          type="text"
          value={setting.text}
          onInput={(event) => setting.enter(event.currentTarget.value)}
          aria-invalid={problem !== undefined}
          aria-describedby={`${id}-note`}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
        />
        {children}
      </div>
      <Note id={`${id}-note`} hint={hint} problem={problem} />
    </div>
  );
}

/** A typed number with a slider. With `log`, the slider moves through powers of two. */
export function Slider({
  log,
  step = 1,
  ...field
}: ControlProps<Setting<number, NumberKind>> & { log?: boolean; step?: number }): VNode {
  const { setting, label } = field;
  const position = (value: number): number => (log ? Math.log2(value) : value);
  return (
    <Field {...field}>
      <input
        type="range"
        aria-label={`${label}, slider`}
        aria-valuetext={setting.kind.format(setting.value)}
        min={position(setting.kind.min)}
        max={position(setting.kind.max)}
        step={step}
        value={position(setting.value)}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          (setting.value = log ? 2 ** valueAsNumber : valueAsNumber)
        }
      />
    </Field>
  );
}

export function SeedField({ setting }: { setting: Setting<number> }): VNode {
  return (
    <Field label="Seed" setting={setting} hint="Chooses this page’s random values">
      <button onClick={() => (setting.value = Math.floor(Math.random() * 1e6))}>New seed</button>
    </Field>
  );
}

/** A few options, all in view. */
export function Choice<Value extends string>({
  label,
  setting,
  hint,
  problem = setting.problem,
}: ControlProps<Setting<Value, ChoiceKind<Value>>>): VNode {
  const id = useId();
  useEntry({ setting, label, problem });
  return (
    <fieldset class="control fitted" aria-describedby={id}>
      <legend>{label}</legend>
      <Options
        labels={setting.kind.labels}
        chosen={setting.value}
        onChoose={(value) => (setting.value = value)}
      />
      <Note id={id} hint={hint} problem={problem} />
    </fieldset>
  );
}

export function Options<Value extends string>({
  labels,
  chosen,
  onChoose,
}: {
  labels: Record<Value, string>;
  chosen: string;
  onChoose: (value: Value) => void;
}): VNode {
  const name = useId();
  return (
    <div class="options">
      {(Object.keys(labels) as Value[]).map((value) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === chosen}
            onChange={() => onChoose(value)}
          />
          {labels[value]}
        </label>
      ))}
    </div>
  );
}

export function Toggle({
  label,
  setting,
  hint,
  problem = setting.problem,
}: ControlProps<Setting<boolean>>): VNode {
  const id = useId();
  useEntry({ setting, label, problem });
  return (
    <div class="control fitted toggle">
      <label>
        <input
          type="checkbox"
          checked={setting.value}
          aria-describedby={id}
          onChange={(event) => (setting.value = event.currentTarget.checked)}
        />
        {label}
      </label>
      <Note id={id} hint={hint} problem={problem} />
    </div>
  );
}
