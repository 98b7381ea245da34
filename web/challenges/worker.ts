/** The judge. It holds a check's secrets, and speaks to the sandbox without the page between them. */
import { expose } from 'comlink';
import { Fault } from '../sandbox/protocol.js';
import { Student } from '../sandbox/student.js';
import type { Check, Result } from './checking.js';
import type { Challenge } from './list.js';

const checks = import.meta.glob<Check>('./checks/*.ts', { import: 'check' });

async function judge(
  { id, name }: Challenge,
  source: string,
  sandbox: MessagePort,
  print: (line: string) => unknown,
): Promise<Result> {
  const printed: unknown[] = [];
  const student = new Student(sandbox, (line) => printed.push(print(line)));
  try {
    const [check] = await Promise.all([checks[`./checks/${id}.ts`](), student.load(source, name)]);
    return { ...(await check(student)), good: true };
  } catch (error) {
    if (error instanceof Fault) return { good: false, message: error.message, line: error.line };
    throw error;
  } finally {
    // The page ends this worker once it has the result, so the output must arrive first.
    await Promise.all(printed);
  }
}

const api = { judge };
export type Api = typeof api;
expose(api);
