/** The two state machines of age's plugin protocol. Each reads its commands, and then answers. */
import {
  addressedTo,
  fingerprintOf,
  parseStanza,
  type Stanza,
  unwrap,
  wrap,
  type WrappedKey,
} from '../../age/stanza.js';
import { type KeyLocation, parseIdentity, parseRecipient } from '../../age/text.js';
import { kem, type KemPublicKey, type StoredKemSecretKey } from '../../pairing/index.js';
import { messageOf } from '../../runtime/errors.js';
import { badInput } from '../command.js';
import { passphraseIn, withStore } from '../place.js';
import { checkPlace } from './key-place.js';
import type { Client } from './protocol.js';

/** A failure that age should show, with the words by which the protocol names its cause. */
class Refusal extends Error {
  constructor(
    readonly about: string[],
    cause: unknown,
  ) {
    super(messageOf(cause), { cause });
  }
}

async function blaming<Result>(
  about: (string | number)[],
  step: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await step();
  } catch (cause) {
    throw new Refusal(about.map(String), cause);
  }
}

async function reportingRefusals(client: Client, answer: () => Promise<void>): Promise<void> {
  try {
    await answer();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await client.request(['error', ...error.about], error.message);
  }
}

/** The commands of one kind, without their name. Unknown commands are ignored, as they must be. */
function named(commands: Stanza[], name: string): Stanza[] {
  return commands.flatMap(({ args, body }) =>
    args[0] === name ? { args: args.slice(1), body } : [],
  );
}

async function identitiesIn(commands: Stanza[]): Promise<KeyLocation[]> {
  const identities = [];
  for (const [i, { args }] of named(commands, 'add-identity').entries()) {
    identities.push(await blaming(['identity', i], () => parseIdentity(args.join(' '))));
  }
  return identities;
}

async function passphraseFor(client: Client): Promise<string> {
  const inFile = await passphraseIn(process.env.COFFERDAM_PASSPHRASE_FILE || undefined);
  if (inFile) return inFile;
  const { args, body } = await client.request(['request-secret'], "The key's passphrase:");
  if (args[0] === 'ok') return new TextDecoder().decode(body);
  throw badInput('The key needs a passphrase. Name its file in COFFERDAM_PASSPHRASE_FILE.');
}

function withKey<Result>(
  client: Client,
  { store: place, fingerprint }: KeyLocation,
  use: (key: StoredKemSecretKey) => Result | Promise<Result>,
): Promise<Result> {
  checkPlace(place);
  return withStore(place, { passphrase: () => passphraseFor(client) }, async ({ store, label }) => {
    const key = await kem.openSecretKey({ store }).catch((cause: unknown) => {
      throw badInput(`Cannot open the key in ${label}`, cause);
    });
    if (Buffer.compare(await fingerprintOf(key.publicKey), fingerprint) !== 0) {
      throw badInput(`${label} holds another key than the one that this identity was made for.`);
    }
    return use(key);
  });
}

/** `recipient-v1`: wraps each file key to each recipient, and to the key of each identity. */
export async function wrapFileKeys(client: Client): Promise<void> {
  const commands = await client.commands();
  await reportingRefusals(client, async () => {
    const keys: KemPublicKey[] = [];
    for (const [i, { args }] of named(commands, 'add-recipient').entries()) {
      keys.push(await blaming(['recipient', i], () => parseRecipient(args.join(' '))));
    }
    for (const [i, identity] of (await identitiesIn(commands)).entries()) {
      const open = (): Promise<KemPublicKey> => withKey(client, identity, (key) => key.publicKey);
      keys.push(await blaming(['identity', i], open));
    }
    // No stanza may be sent unless all can be.
    const wrapAll = ({ body }: Stanza): Promise<Stanza[]> =>
      Promise.all(keys.map((key) => wrap(key, body))).finally(() => body.fill(0));
    const files = await blaming(['internal'], () =>
      Promise.all(named(commands, 'wrap-file-key').map(wrapAll)),
    );
    for (const [file, stanzas] of files.entries()) {
      for (const { args, body } of stanzas) {
        await client.request(['recipient-stanza', String(file), ...args], body);
      }
    }
  });
}

/** `identity-v1`: gives the file key of each file that is for one of the identities. */
export async function unwrapFileKeys(client: Client): Promise<void> {
  const commands = await client.commands();
  const files = new Map<string, Stanza[]>();
  for (const { args, body } of named(commands, 'recipient-stanza')) {
    const [file = '', ...rest] = args;
    if (!/^\d+$/.test(file)) throw badInput("Expected a file's number before each stanza.");
    if (!files.has(file)) files.set(file, []);
    files.get(file)?.push({ args: rest, body });
  }
  await reportingRefusals(client, async () => {
    const identities = await identitiesIn(commands);
    for (const [file, stanzas] of files) {
      await reportingRefusals(client, () => unwrapFileKey(client, identities, file, stanzas));
    }
  });
}

/** A store is opened only for a file that is well formed, and that names its key. */
async function unwrapFileKey(
  client: Client,
  identities: KeyLocation[],
  file: string,
  stanzas: Stanza[],
): Promise<void> {
  const parsed: WrappedKey[] = [];
  for (const [i, stanza] of stanzas.entries()) {
    const ours = await blaming(['stanza', file, i], () => parseStanza(stanza));
    if (ours) parsed.push(ours);
  }
  for (const [i, identity] of identities.entries()) {
    const fileKey = await blaming(['identity', i], async () => {
      const own = await addressedTo(identity.fingerprint, parsed);
      return own.length > 0 ? withKey(client, identity, (key) => unwrap(key, own)) : null;
    });
    if (!fileKey) continue;
    await client.request(['file-key', file], fileKey).finally(() => fileKey.fill(0));
    return;
  }
}
