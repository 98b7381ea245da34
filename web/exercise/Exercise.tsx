import './exercise.css';
import type { VNode } from 'preact';
import { useEffect, useId, useMemo, useRef, useState } from 'preact/hooks';
import { Note, Options, SeedField } from '../components/controls.js';
import { Verdict } from '../components/page.js';
import { formatNumber } from '../lib/format.js';
import type { Setting } from '../lib/settings.js';
import { saved, savingProblem } from '../work/store.js';
import {
  drawsFor,
  isRight,
  keyOf,
  questionAt,
  readGuess,
  TRIES,
  type Definition,
  type Draws,
  type Outcome,
  type Question,
} from './question.js';
import { ShowInFigure } from './ShowInFigure.js';

export interface ExerciseComponent {
  (): VNode;
  definition: Definition;
}

/**
 * Declares an exercise, and gives its component. The question may depend on the `given` settings
 * and on its draws, and on nothing else. Grading finds the exports of every `exercises.tsx`.
 */
export function exercise<Given extends { seed: number }>(
  id: string,
  given: { [Name in keyof Given]: Setting<Given[Name]> },
  ask: (inputs: Given & Draws) => Question,
): ExerciseComponent {
  const definition: Definition = {
    id,
    given,
    ask: (values) => ask({ ...(values as Given), ...drawsFor(id, values.seed as number) }),
  };
  function Exercise(): VNode {
    const key = keyOf(definition);
    return (
      <div class="exercise" data-exercise={id}>
        <p class="eyebrow">Predict, then try</p>
        <Attempt key={key} instance={key} definition={definition} />
        <details {...(given.seed.problem && { open: true })}>
          <summary>This question comes from seed {given.seed.value}</summary>
          <SeedField setting={given.seed} />
        </details>
      </div>
    );
  }
  return Object.assign(Exercise, { definition });
}

function Attempt({ instance, definition }: { instance: string; definition: Definition }): VNode {
  const label = useId();
  const reply = useRef<HTMLDivElement>(null);
  const question = useMemo(() => questionAt(definition, instance), []);
  const entry = saved.answers.get(instance) ?? { typed: '', guesses: [], right: false };
  const { typed, guesses } = entry;
  const [outcome, setOutcome] = useState<Outcome>();
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  const refused = Object.values(definition.given).find((setting) => setting.problem);
  const over = entry.right || guesses.length >= TRIES;

  const withOutcome = async (use?: (outcome: Outcome) => void): Promise<void> => {
    setBusy(true);
    try {
      const found = outcome ?? (await question.solve());
      setOutcome(found);
      use?.(found);
    } catch (error) {
      setProblem((error as Error).message);
    }
    setBusy(false);
  };
  // Saved work holds no answer, so after a reload it is worked out again.
  useEffect(() => void (over && !outcome && withOutcome()), [over]);

  const predict = (text: string): void => {
    saved.answers.set(instance, { ...entry, typed: text });
    setProblem(undefined);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (busy || over || refused) return;
    const objection = objectionTo(question, typed, guesses);
    setProblem(objection);
    if (objection) return;
    void withOutcome((found) => {
      const right = isRight(question, found, typed);
      // The controls are about to be disabled, and would drop the focus.
      const last = right || guesses.length + 1 === TRIES;
      if (last && reply.current?.parentElement?.matches(':focus-within'))
        reply.current.focus({ preventScroll: true });
      saved.answers.set(instance, { typed, guesses: [...guesses, typed], right });
    });
  };

  return (
    <form onSubmit={submit} aria-busy={busy}>
      <p id={label}>{question.text}</p>
      <fieldset class="row" aria-labelledby={label} disabled={over}>
        {question.choices ? (
          <Options labels={question.choices} chosen={typed} onChoose={predict} />
        ) : (
          <label class="row">
            <input
              type="text"
              aria-label="Your prediction"
              autocomplete="off"
              maxLength={100}
              value={typed}
              onInput={(event) => predict(event.currentTarget.value)}
            />
            {question.unit}
          </label>
        )}
        {!over && (
          <button class="primary" disabled={!!refused}>
            {busy ? 'Trying…' : guesses.length ? 'Try again' : 'Try it'}
          </button>
        )}
      </fieldset>
      <Note
        problem={
          refused
            ? `This question depends on the setting “${refused.name}”. Correct that first.`
            : (problem ?? (typed ? savingProblem.value : undefined))
        }
      />
      <div role="status" class="reply" ref={reply} tabIndex={-1}>
        {!refused && !over && guesses.length > 0 && (
          <p class="outcome">
            <Verdict good={false}>Not {describe(question, guesses[0])}.</Verdict> You have one more
            try. {question.hint}
          </p>
        )}
        {!refused && over && outcome && (
          <p class="outcome">
            <Verdict good={entry.right}>
              {entry.right ? 'Right:' : 'Not quite. The answer:'}
            </Verdict>{' '}
            <strong>{describe(question, outcome.answer)}</strong>. {outcome.explanation}
          </p>
        )}
      </div>
      {!refused && over && outcome?.show && <ShowInFigure show={outcome.show} />}
    </form>
  );
}

/** Why a prediction should not use up a try. */
function objectionTo(question: Question, typed: string, earlier: string[]): string | undefined {
  if (!typed.trim()) return 'Make a prediction first. A wrong one teaches as much.';
  try {
    readGuess(question, typed);
  } catch (error) {
    return (error as Error).message;
  }
  return earlier.includes(typed) ? 'You have tried that already.' : undefined;
}

function describe({ choices, unit = '' }: Question, answer: number | string): string {
  if (typeof answer === 'string') return `“${choices?.[answer] ?? answer.trim()}”`;
  return `${formatNumber(answer)} ${answer === 1 ? unit.replace(/s$/, '') : unit}`.trim();
}
