import { fingerprintOf } from '../../age/stanza.js';
import { formatIdentity, formatRecipient } from '../../age/text.js';
import { kem, type KemPublicKey } from '../../pairing/index.js';
import { toCurve } from '../../pairing/parameters.js';
import { holdsState } from '../../store/contract.js';
import { badInput } from '../command.js';
import { canCreate, writeNew } from '../output.js';
import { passphraseIn, withStore } from '../place.js';
import { print, say } from '../terminal.js';
import { placeOf } from './key-place.js';

interface Options {
  output?: string;
  curve?: string;
  existing?: boolean;
  'passphrase-file'?: string;
}

export async function makeIdentity(name: string, options: Options): Promise<void> {
  const output = options.output === '-' ? undefined : options.output;
  if (options.existing && options.curve) throw badInput('--curve suits a new key only.');
  const place = placeOf(name);
  if (output && !(await canCreate(output))) {
    throw badInput(`${output} already exists. Move it, or choose another name.`);
  }
  const publicKey = await storedKey(place, options);
  const recipient = formatRecipient(publicKey);
  const identity = formatIdentity({ fingerprint: await fingerprintOf(publicKey), store: place });
  const text = `# key: ${JSON.stringify(place)}\n# recipient: ${recipient}\n${identity}\n`;
  if (!output) return print(text);
  await writeNew(output, Buffer.from(text)).catch((cause: unknown) => {
    throw badInput(`The key is stored, but cannot write ${output}. Try --existing`, cause);
  });
  await print(`${recipient}\n`);
  say(`The key is in ${name}. ${output} says where it is, and holds no secret.`);
}

async function storedKey(place: string, options: Options): Promise<KemPublicKey> {
  const curve = toCurve(options.curve?.trim().toLowerCase());
  const passphrase = await passphraseIn(options['passphrase-file']);
  return withStore(place, { passphrase, fresh: !options.existing }, async ({ store, label }) => {
    if (options.existing) return (await kem.openSecretKey({ store })).publicKey;
    if (await holdsState(store)) {
      throw badInput(`${label} already holds a key. For its identity, add --existing.`);
    }
    const { publicKey, secretKey } = await kem.generateKey({ curve });
    await secretKey.moveTo(store).finally(() => secretKey.destroy());
    return publicKey;
  });
}
