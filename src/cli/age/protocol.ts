/** The framing of age's plugin protocol (c2sp.org/age-plugin): each command is a stanza. */
import { createInterface } from 'node:readline';
import { base64nopad } from '@scure/base';
import type { Stanza } from '../../age/index.js';
import { badInput } from '../command.js';

const COLUMNS = 64;

/** The `age` program, as a plugin sees it. */
export class Client {
  readonly #lines: AsyncIterator<string>;
  readonly #output: NodeJS.WritableStream;

  constructor(input: NodeJS.ReadableStream, output: NodeJS.WritableStream) {
    this.#lines = createInterface({ input })[Symbol.asyncIterator]();
    this.#output = output;
  }

  /** All that the client says in the first phase. */
  async commands(): Promise<Stanza[]> {
    const commands = [];
    for (let next = await this.#read(); next.args[0] !== 'done'; next = await this.#read()) {
      commands.push(next);
    }
    return commands;
  }

  /** Sends a command of the second phase, and gives the client's response. */
  request(args: string[], body: Uint8Array | string): Promise<Stanza> {
    this.#write(args, typeof body === 'string' ? Buffer.from(body) : body);
    return this.#read();
  }

  /** Ends the second phase. */
  end(): void {
    this.#write(['done'], new Uint8Array());
  }

  #write(args: string[], body: Uint8Array): void {
    // A body ends with a line that is shorter than the others, and may be empty.
    const lines = base64nopad.encode(body).replace(new RegExp(`.{${COLUMNS}}`, 'g'), '$&\n');
    this.#output.write(`-> ${args.join(' ')}\n${lines}\n`);
  }

  async #read(): Promise<Stanza> {
    const [arrow, ...args] = (await this.#line()).split(' ');
    if (arrow !== '->' || args.length === 0) throw badInput('Expected a command from age.');
    const lines = [];
    do lines.push(await this.#line());
    while (lines[lines.length - 1].length === COLUMNS);
    try {
      return { args, body: base64nopad.decode(lines.join('')) };
    } catch {
      // The decoder's own message could quote a file key.
      throw badInput("Expected base64 in the body of age's command.");
    }
  }

  async #line(): Promise<string> {
    const line = await this.#lines.next();
    if (line.done) throw badInput('Expected more from age, but its input ended.');
    return line.value;
  }
}
