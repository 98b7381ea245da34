/** What the commands share to reach a Merkle key. */
import { merkle, type MerkleSigner, type OpenSignerOptions } from '../merkle/index.js';
import { CofferdamError } from '../runtime/errors.js';
import { holdsState } from '../store/contract.js';
import { badInput } from './command.js';
import { checkStandardInputOnce, isInside } from './files.js';
import { passphraseIn, passphraseOption, withStore, type Place } from './place.js';

interface KeyOptions extends Omit<OpenSignerOptions, 'store'> {
  passphraseFile: string | undefined;
}

/** Opens the key for as long as `use` runs. */
export async function withKey<T>(
  name: string,
  { passphraseFile, ...options }: KeyOptions,
  use: (signer: MerkleSigner, place: Place) => Promise<T> | T,
): Promise<T> {
  return withStore(name, { passphrase: await passphraseIn(passphraseFile) }, async (place) => {
    const signer = await merkle
      .openSigner({ ...options, store: place.store })
      .catch(explained(`Cannot open the key in ${place.label}.`));
    try {
      return await use(signer, place);
    } finally {
      signer.destroy();
    }
  });
}

/** Puts the command's words before the library's, and its option after them. */
export function explained(context: string): (cause: unknown) => never {
  return (cause) => {
    if (!(cause instanceof CofferdamError)) throw cause;
    const hint = cause.message.endsWith('with a passphrase.') ? ' See --passphrase-file.' : '';
    throw new CofferdamError(cause.code, `${context} ${cause.message}${hint}`, { cause });
  };
}

export const transferOptions = {
  ...passphraseOption,
  'to-passphrase-file': { type: 'string' },
  'to-plaintext': { type: 'boolean' },
  quiet: { type: 'boolean', short: 'q' },
} as const;

export const TRANSFER_HELP = `  --passphrase-file <file>     The passphrase of <from>, which <to> gets too
  --to-passphrase-file <file>  Encrypt <to> with this passphrase instead
  --to-plaintext               Do not encrypt <to>
  -q, --quiet                  Print only errors`;

interface Passphrases {
  'passphrase-file'?: string;
  'to-passphrase-file'?: string;
  'to-plaintext'?: boolean;
}

/** Opens the two stores of a move or a split. An encrypted key stays so unless it is told otherwise. */
export async function withTwoStores(
  [fromName, toName]: string[],
  options: Passphrases,
  use: (from: Place, to: Place) => Promise<void>,
): Promise<void> {
  const { 'passphrase-file': fromFile, 'to-passphrase-file': toFile } = options;
  if (options['to-plaintext'] && toFile !== undefined) {
    throw badInput('Expected --to-plaintext or --to-passphrase-file, got both.');
  }
  checkStandardInputOnce([fromFile, toFile]);
  const source = await passphraseIn(fromFile);
  const target = options['to-plaintext'] ? undefined : ((await passphraseIn(toFile)) ?? source);
  await withStore(fromName, { passphrase: source }, (from) =>
    withStore(toName, { passphrase: target, fresh: true }, async (to) => {
      // Whoever then deleted or copied the source's folder would do the same to the target.
      if (from.folder && to.folder && (await isInside(to.folder, from.folder))) {
        throw badInput(`Expected a folder outside ${from.label}, got ${to.label}.`);
      }
      // The library's errors would not say whose passphrase is wrong, or which server is down.
      for (const { store, label } of [from, to]) {
        await holdsState(store).catch(explained(`Cannot open ${label}.`));
      }
      await use(from, to);
    }),
  );
}
