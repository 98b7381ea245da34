/** Settings that live in the URL, so that a link shows exactly what its sender saw. */
import { batch, signal, type Signal } from '@preact/signals';
import { address, route, writeParameter } from './address.js';
import type { Kind } from './kinds.js';
import { InputError } from './parse.js';

/** Reading `value`, `text` or `problem` while rendering subscribes the component to it. */
export class Setting<Value, OfKind extends Kind<Value> = Kind<Value>> {
  readonly #value: Signal<Value>;
  readonly #text = signal('');
  readonly #problem = signal<string>();
  /** What a refused entry falls back to: the value from before the reader began to type it. */
  #fallback: Value;

  constructor(
    readonly page: string,
    readonly name: string,
    readonly kind: OfKind,
  ) {
    this.#value = signal(kind.initial);
    this.#fallback = kind.initial;
    address.subscribe(({ route, query }) => {
      if (route !== page) return;
      this.#fallback = kind.initial;
      this.#read(query.get(name) ?? this.#unstated());
      this.#fallback = this.#value.peek();
    });
  }

  /** The last good value. */
  get value(): Value {
    return this.#value.value;
  }

  set value(value: Value) {
    this.enter(this.kind.format(value));
    this.#fallback = this.#value.peek();
  }

  /** What was last typed, or found in the URL. */
  get text(): string {
    return this.#text.value;
  }

  /** What is wrong with `text`, if anything. */
  get problem(): string | undefined {
    return this.#problem.value;
  }

  enter(text: string): void {
    if (route.peek() !== this.page) return;
    // On the way to `1e-40` the reader passes `1e-4`, which they never meant.
    if (text.slice(0, -1) !== this.#text.peek() || text.length === 1)
      this.#fallback = this.#value.peek();
    this.#read(text);
    this.#write();
    for (const other of settingsOf(this.page)) if (other.kind.formerly) other.#write();
  }

  reset(): void {
    this.value = this.kind.initial;
  }

  /** Drops a refused entry, for the value that is still at work. */
  revert(): void {
    this.value = this.#value.peek();
  }

  /** What the address means if it leaves this setting out. */
  #unstated(): string {
    return this.kind.format(this.kind.formerly?.(address.peek().query) ?? this.kind.initial);
  }

  #write(): void {
    const clean = this.kind.format(this.#value.peek());
    writeParameter(this.name, clean === this.#unstated() ? undefined : clean);
  }

  #read(text: string): void {
    batch(() => {
      this.#text.value = text;
      try {
        this.#value.value = this.kind.parse(text);
        this.#problem.value = undefined;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.#problem.value = error.message;
        this.#value.value = this.#fallback;
      }
    });
  }
}

type Settings<Kinds extends Record<string, Kind<unknown>>> = {
  [Name in keyof Kinds]: Setting<Kinds[Name]['initial'], Kinds[Name]>;
};

/**
 * Declares a page's settings, once, at the top level of a module. Their names are the URL's
 * parameters, which must keep working once released.
 *
 * @example
 * const settings = urlSettings('merkle', { height: integer(4, { min: 2, max: 16 }) });
 * settings.height.value += 1;
 */
export function urlSettings<Kinds extends Record<string, Kind<unknown>>>(
  page: string,
  kinds: Kinds,
): Settings<Kinds> {
  const entries = Object.entries(kinds).map(
    ([name, kind]) => [name, new Setting(page, name, kind)] as const,
  );
  declared.push(...entries.map(([, setting]) => setting));
  return Object.fromEntries(entries) as Settings<Kinds>;
}

const declared: Setting<unknown>[] = [];

/** A page's settings, once its code has loaded. */
export function settingsOf(page: string): Setting<unknown>[] {
  return declared.filter((setting) => setting.page === page);
}

/** The values of some settings, as one object that can be sent to a worker. */
export function valuesOf<Page extends Record<string, { value: unknown }>, Name extends keyof Page>(
  settings: Page,
  ...names: Name[]
): { [Each in Name]: Page[Each]['value'] } {
  const entries = names.map((name) => [name, settings[name].value]);
  return Object.fromEntries(entries) as { [Each in Name]: Page[Each]['value'] };
}
