/** A student's work, and the file that carries it. Whoever holds a file can write anything in it. */
import { formatBytes, formatNumber } from '../lib/format.js';
import { InputError } from '../lib/parse.js';

const FORMAT = 'cofferdam-lab-work';
const VERSION = 1;
const MAX_FILE_BYTES = 4 * 2 ** 20;
const MAX_ENTRIES = 2000;
const MAX_CODE_LENGTH = 50_000;
export const MAX_NAME_LENGTH = 200;

/** A challenge's code under its id, or a chapter's under `snippet/` and the chapter's id. */
export interface CodeEntry {
  /** Absent while the code is as the lab gave it. */
  text?: string;
  /** The texts that a button or an import replaced, the latest first. */
  setAside?: string[];
  /** The last text that passed its check. It marks progress, and grading never reads it. */
  passed?: string;
  hints?: number;
}

/** One instance of an exercise, under a key such as `bounds/length?seed=7`. */
export interface AnswerEntry {
  typed: string;
  guesses: string[];
  /** It marks progress. Grading uses it only to choose which instance to work out again. */
  right: boolean;
}

export interface Work {
  name: string;
  code: Map<string, CodeEntry>;
  answers: Map<string, AnswerEntry>;
}

export function codeLengthProblem(text: string): string | undefined {
  if (text.length <= MAX_CODE_LENGTH) return undefined;
  return `The lab runs at most ${formatNumber(MAX_CODE_LENGTH)} characters of code, and this has ${formatNumber(text.length)}.`;
}

const isText = (value: unknown): value is string => typeof value === 'string';
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const fieldsOf = (value: unknown): Record<string, unknown> | undefined =>
  typeof value === 'object' && value && !Array.isArray(value) ? { ...value } : undefined;

export function isCodeEntry(value: unknown): value is CodeEntry {
  const fields = fieldsOf(value);
  if (!fields) return false;
  const { text = '', setAside = [], passed = '', hints = 0 } = fields;
  return (
    isTexts([text, passed]) && isTexts(setAside) && Number.isInteger(hints) && Number(hints) >= 0
  );
}

export function isAnswerEntry(value: unknown): value is AnswerEntry {
  const { typed, guesses, right } = fieldsOf(value) ?? {};
  return isText(typed) && isTexts(guesses) && typeof right === 'boolean';
}

export function toFileText({ name, code, answers }: Work): string {
  const file = {
    format: FORMAT,
    version: VERSION,
    name,
    code: Object.fromEntries(code),
    answers: Object.fromEntries(answers),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Throws an `InputError` that says what is wrong with the file. */
export async function readWork(file: Blob): Promise<Work> {
  if (file.size > MAX_FILE_BYTES) {
    throw new InputError(
      `The file is too large: it has ${formatBytes(file.size)}, and the limit is ${formatBytes(MAX_FILE_BYTES)}.`,
    );
  }
  const { format, version, name, code, answers } = fieldsOf(parseJson(await file.text())) ?? {};
  if (format !== FORMAT) throw foreign();
  if (typeof version === 'number' && version > VERSION)
    throw new InputError(`The file has version ${version}, so it needs a newer copy of the lab.`);
  if (version !== VERSION) throw damaged('its version');
  if (!isText(name)) throw damaged('the name');
  return {
    name: name.slice(0, MAX_NAME_LENGTH),
    code: toEntries(code, isCodeEntry, 'the code'),
    answers: toEntries(answers, isAnswerEntry, 'the answers'),
  };
}

const foreign = (): InputError => new InputError('This is not a file of work from the lab.');
const damaged = (part: string): InputError =>
  new InputError(`The file is damaged: the lab cannot read ${part}.`);

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (!text) throw new InputError('The file is empty.');
    throw text.includes(FORMAT) ? damaged('it as JSON') : foreign();
  }
}

function toEntries<Entry>(
  value: unknown,
  isEntry: (value: unknown) => value is Entry,
  part: string,
): Map<string, Entry> {
  const fields = fieldsOf(value);
  const entries = Object.entries(fields ?? {});
  if (!fields || entries.length > MAX_ENTRIES || !entries.every(([, entry]) => isEntry(entry)))
    throw damaged(part);
  return new Map(entries as [string, Entry][]);
}
