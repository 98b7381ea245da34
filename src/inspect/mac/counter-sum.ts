import { Key } from '../../mac/key.js';
import { schemes, toRawKey, toSettings } from '../../mac/scheme.js';
import type { ElimacOptions, MacOptions } from '../../mac/types.js';
import type { Bytes } from '../../runtime/arguments.js';
import { record, toTracedMessage, tracedModule, type TraceEvent } from './module.js';

const BLOCK = 16;

/**
 * One step of EliMAC or LightMAC. Both cut the message into pieces, turn each whole piece into a
 * block, and XOR the blocks into a sum.
 */
export interface AesMacStep {
  /** The number of this piece, counted from 1. */
  counter: number;
  /** This piece of the message. It has 16 bytes for EliMAC, and 12 for LightMAC. */
  piece: Uint8Array;
  /**
   * What goes into AES. For EliMAC it is the subkey XOR the piece. For LightMAC it is the
   * big-endian counter, followed by the piece.
   */
  input: Uint8Array;
  /**
   * What comes out of AES. EliMAC runs 4 rounds under the all-zero key. LightMAC runs the whole
   * cipher under the first half of its key.
   */
  output: Uint8Array;
  /** The XOR of the outputs so far. */
  sum: Uint8Array;
}

/** One step of EliMAC. */
export interface ElimacStep extends AesMacStep {
  /**
   * The subkey for this piece. It is 7 AES rounds, under the first half of the key, of a block that
   * holds the counter four times.
   */
  subkey: Uint8Array;
}

/** Every intermediate value of one EliMAC or LightMAC tag. */
export interface AesMacTrace<Step extends AesMacStep = AesMacStep> {
  /** A step for each whole piece of the message. */
  steps: Step[];
  /** What is left of the message after its whole pieces, padded with 0x80 and zeros. */
  lastBlock: Uint8Array;
  /** The last sum XOR `lastBlock`. */
  cipherInput: Uint8Array;
  /**
   * The AES encryption of `cipherInput` under the second half of the key. The tag is the start of
   * this.
   */
  cipherOutput: Uint8Array;
  /** The message's tag. */
  tag: Uint8Array;
  /** How many AES rounds ran for this message, as the cipher itself counted them. */
  aesRounds: number;
  /** How many AES rounds ran once for the key, to precompute subkeys. */
  precomputedRounds: number;
}

/**
 * Tags a message of up to 28,672 bytes with EliMAC, and shows every intermediate value.
 *
 * @example
 * const { aesRounds } = await traceElimac(new Uint8Array(32), new Uint8Array(64)); // 4 * 11 + 10
 */
export async function traceElimac(
  raw: Bytes,
  message: Bytes,
  options?: ElimacOptions,
): Promise<AesMacTrace<ElimacStep>> {
  const { trace, events } = await run('elimac', BLOCK, raw, message, options);
  const subkeys = blocks(events, 'subkeys');
  return { ...trace, steps: trace.steps.map((step, i) => ({ ...step, subkey: subkeys[i] })) };
}

/**
 * Tags a message of up to 28,672 bytes with LightMAC, and shows every intermediate value.
 *
 * @example
 * const { aesRounds } = await traceLightmac(new Uint8Array(32), new Uint8Array(64)); // 5 * 10 + 10
 */
export async function traceLightmac(
  raw: Bytes,
  message: Bytes,
  options?: MacOptions,
): Promise<AesMacTrace> {
  return (await run('lightmac', 12, raw, message, options)).trace;
}

async function run(
  name: 'elimac' | 'lightmac',
  pieceBytes: number,
  raw: Bytes,
  message: Bytes,
  options: unknown,
): Promise<{ trace: AesMacTrace; events: TraceEvent[] }> {
  const keyBytes = new Uint8Array(toRawKey(schemes[name], raw));
  const bytes = new Uint8Array(toTracedMessage(message));
  const settings = toSettings(schemes[name], options);
  const module = await tracedModule();
  const { result: key, events: setUp } = record(
    () => new Key(module, schemes[name], keyBytes, settings),
  );
  const { result: tag, events } = record(() => key.tag(bytes));
  key.destroy();
  const [outputs, sums] = [blocks(events, 'outputs'), blocks(events, 'sums')];
  const steps = blocks(events, 'inputs').map((input, i) => {
    const piece = bytes.slice(i * pieceBytes, (i + 1) * pieceBytes);
    return { counter: i + 1, piece, input, output: outputs[i], sum: sums[i] };
  });
  const lastBlock = new Uint8Array(BLOCK);
  lastBlock.set([...bytes.subarray(steps.length * pieceBytes), 0x80]);
  const trace = {
    steps,
    lastBlock,
    cipherInput: blocks(events, 'cipher input')[0],
    cipherOutput: blocks(events, 'cipher output')[0],
    tag,
    aesRounds: countRounds(events),
    precomputedRounds: countRounds(setUp),
  };
  return { trace, events };
}

/** The C reports blocks in batches. */
function blocks(events: TraceEvent[], wanted: string): Uint8Array[] {
  return events
    .filter(({ label }) => label === wanted)
    .flatMap(({ value }) =>
      Array.from({ length: value.length / BLOCK }, (_, i) =>
        value.slice(i * BLOCK, (i + 1) * BLOCK),
      ),
    );
}

function countRounds(events: TraceEvent[]): number {
  return events
    .filter(({ label }) => label === 'aes rounds')
    .reduce((total, { value }) => total + new Uint32Array(value.buffer)[0], 0);
}
