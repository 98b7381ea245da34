import { oneTimeChains } from 'cofferdam/inspect';
import { merkle, type MerklePublicKey } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { hex } from '../../lib/format.js';
import {
  chainAt,
  log2Work,
  lowestSteps,
  outOfReach,
  PARAMS,
  RANDOMISER_AT,
} from '../../rollback/winternitz.js';
import { Fault } from '../../sandbox/protocol.js';
import { freshMessage, secretBelow, toBytes, type Check } from '../checking.js';
import { FORGE_XMSS } from '../limits.js';

const PATH_AT = chainAt(67);

interface Signed {
  message: Uint8Array;
  signature: Uint8Array;
}

/** A new key, and a way to sign that restores the same backup before every signature. */
async function carelessSigner(): Promise<[MerklePublicKey, (text: string) => Promise<Signed>]> {
  const store = memoryStore();
  const signer = await merkle.generateKey({ params: PARAMS, store, workers: 0 });
  for (let spent = secretBelow(16); spent > 0; spent--) await signer.sign(freshMessage('Beta'));
  const backup = await store.read();
  if (!backup) throw new Error('The new key was not stored.');
  const sign = async (text: string): Promise<Signed> => {
    const restored = memoryStore();
    await restored.write(backup.bytes, 0);
    const message = freshMessage(text);
    return {
      message,
      signature: await (await merkle.openSigner({ store: restored })).sign(message),
    };
  };
  return [signer.publicKey, sign];
}

export const check: Check = async (student) => {
  const [publicKey, sign] = await carelessSigner();
  const chains = await oneTimeChains(publicKey);
  const signatures = [await sign('Release')];
  const [{ signature: genuine }] = signatures;
  const index = publicKey.indexOf(genuine);
  const digitsOf = ({ message, signature }: Signed): number[] => [
    ...chains.digits(message, { index, randomiser: signature.subarray(RANDOMISER_AT, chainAt(0)) }),
  ];
  const lows = (): number[] => lowestSteps(signatures.map(digitsOf));
  // A fixed count would leave some students an instance too hard for the time limit.
  while (log2Work(lows()) > FORGE_XMSS.log2Work) signatures.push(await sign('Release'));

  const message = freshMessage('Install my backdoor');
  const result = await student.call([signatures, message, publicKey.export()]);
  const signature = toBytes(result, 'The signature', genuine.length);
  if (publicKey.verify(message, signature)) {
    return {
      message: `The real verifier accepted your forgery, made from ${signatures.length} signatures by leaf ${index}.`,
    };
  }
  const frame = (bytes: Uint8Array): string =>
    hex(bytes.subarray(0, RANDOMISER_AT)) + hex(bytes.subarray(PATH_AT));
  const unreachable = outOfReach(digitsOf({ message, signature }), lows());
  const cause =
    frame(signature) !== frame(genuine)
      ? 'Its index and its path must be those of the reused leaf.'
      : unreachable > 0
        ? `With your randomiser, ${unreachable} of the 67 digits lie below every step that the signatures reveal.`
        : 'Your randomiser is good, so some chain’s value is not at the step that its digit names.';
  throw new Fault(`The verifier rejected your signature. ${cause}`);
};
