/** Finds MAC611's inner loop, as the instructions that run more often for a longer message. */
import { cycles, readFirmware, type Cpu } from 'cofferdam/emulator';

/** Both are whole numbers of passes on either core, and stay under one subkey. */
const LENGTHS = [896, 1792];

export interface InnerLoop {
  /** How much of the message one pass hashes. */
  bytes: number;
  instructions: { mnemonic: string; operands: string; cycles: number }[];
}

/** What programs/mac611.c reads: a key, then a nonce, a length and the bytes of each message. */
function input(): Uint8Array {
  const messages = LENGTHS.map((length) => {
    const message = Buffer.alloc(12 + length);
    message.writeUInt32LE(length, 8);
    return message;
  });
  return Buffer.concat([Buffer.alloc(16, 1), ...messages]);
}

export async function innerLoop(cpu: Cpu, elf: string): Promise<InnerLoop> {
  const { calls } = await cycles({ cpu, elf, input: input(), functions: ['cofferdam_mac611_tag'] });
  const [short, long] = calls.map(
    ({ listing }) => new Map(listing.map((each) => [each.address, each])),
  );
  const loop = readFirmware(elf).instructions.flatMap(({ address, mnemonic, operands }) => {
    const more = (what: 'instructions' | 'cycles'): number =>
      (long.get(address)?.[what] ?? 0) - (short.get(address)?.[what] ?? 0);
    const passes = more('instructions');
    if (passes === 0) return [];
    // A branch's target is an address, which means nothing without the rest of the image.
    const line = {
      mnemonic,
      operands: operands.replace(/^[\da-f]+ <.*>$/, ''),
      cycles: more('cycles') / passes,
    };
    return [{ passes, line }];
  });
  if (new Set(loop.map(({ passes }) => passes)).size !== 1)
    throw new Error(`MAC611's work on the ${cpu} does not lie in one straight loop.`);
  return {
    bytes: (LENGTHS[1] - LENGTHS[0]) / loop[0].passes,
    instructions: loop.map(({ line }) => line),
  };
}
