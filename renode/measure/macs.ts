import { chaskey, elimac, lightmac, mac611 } from 'cofferdam/mac';
import { cpus, type Cpu } from 'cofferdam/emulator';
import { checkSame, filler, input, Reader, sized } from './bytes.js';
import type { Experiment, Trial } from './experiment.js';

const macs = { mac611, chaskey, elimac, lightmac };
type Mac = keyof typeof macs;

const variants: [Mac, string, Cpu[]][] = [
  ['mac611', 'fast', cpus],
  ['mac611', 'small', cpus],
  ['mac611', 'tables', ['m0plus']],
  ['chaskey', 'default', cpus],
  ['elimac', 'default', cpus],
  ['elimac', 'precomputed', cpus],
  ['lightmac', 'default', cpus],
];

export const lengths = [16, 56, 896, 7168];

export const macExperiments: Experiment[] = variants.flatMap(([scheme, variant, cores]) =>
  cores.map((cpu) => ({
    cpu,
    scheme,
    variant,
    image: `${scheme}_${variant}`,
    prepare: () => macTrial(scheme),
  })),
);

/** Tags each length twice and prices the second, in case the first left the key in a new state. */
async function macTrial(scheme: Mac): Promise<Trial> {
  const raw = filler('key', macs[scheme].keyLength);
  const tag = await tagger(scheme, raw);
  const cases = lengths
    .flatMap((length) => [length, length])
    .map((length, index) => ({
      message: filler(`message ${index}`, length),
      nonce: filler(`nonce ${index}`, scheme === 'mac611' ? mac611.nonceLength : 0),
    }));
  return {
    job: {
      input: input(raw, ...cases.flatMap(({ message, nonce }) => [nonce, sized(message)])),
      watch: [`cofferdam_${scheme}_tag`],
    },
    conclude({ output, calls }) {
      const reader = new Reader(output);
      const contextBytes = reader.word();
      for (const { message, nonce } of cases) {
        const what = `The tag of ${message.length} bytes`;
        checkSame(what, reader.bytes(macs[scheme].tagLength), tag(message, nonce));
      }
      return {
        operations: lengths.map((bytes, index) => ({
          operation: 'tag',
          bytes,
          contextBytes,
          cost: calls[2 * index + 1],
        })),
      };
    },
  };
}

async function tagger(
  scheme: Mac,
  raw: Uint8Array,
): Promise<(message: Uint8Array, nonce: Uint8Array) => Uint8Array> {
  if (scheme === 'mac611') {
    const key = await mac611.importKey(raw);
    return (message, nonce) => key.tag(message, { nonce });
  }
  const key = await macs[scheme].importKey(raw);
  return (message) => key.tag(message);
}
