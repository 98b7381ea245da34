import { stat } from 'node:fs/promises';
import { basename, relative, resolve } from 'node:path';
import { merkle, type GenerateKeyOptions } from '../../merkle/index.js';
import { nameOfParams, parseParams } from '../../merkle/params-text.js';
import { holdsState } from '../../store/contract.js';
import { KEY_HELP, toAddress } from '../address.js';
import { badInput, command } from '../command.js';
import { isInside } from '../files.js';
import { parseExactCount } from '../options.js';
import { canCreate, replace, writeNew } from '../output.js';
import { passphraseIn, passphraseOption, withStore, type Place } from '../place.js';
import { progressBar, say } from '../terminal.js';
import { parseTraversal } from '../traversal.js';

const DEFAULT_PARAMS = 'XMSS-SHA2_16_256';

export const keygen = command({
  summary: 'Make a key',
  usage: 'keygen <key> [options]',
  details: `
Makes a key in the new or empty <key>, and writes its public key to <key>.pub,
or to <name>.pub for a key in PostgreSQL. It overwrites nothing.

${KEY_HELP}

  --params <name>           The parameter set. Default: ${DEFAULT_PARAMS}, which
                            makes 2^16 signatures. Others: HSS-SHA2_256_H15_W4,
                            XMSS-SHA2_10_256, XMSSMT-SHA2_20/2_256 and the rest
                            of SP 800-208
  --passphrase-file <file>  Encrypt the key with the passphrase in this file
  -p, --public-key <file>   Write the public key here instead
  --traversal <kind>        bds:<k>, balanced:<k>, banded:<cut>,<cut>... or
                            banded:none. Default: banded, with a state under 64 KiB
  --derivation <name>       chained (default) or sp800-208
  --workers <count>         Threads to use. Default: one for each core
  -q, --quiet               Print only errors`,
  operands: 1,
  options: {
    ...passphraseOption,
    params: { type: 'string' },
    'public-key': { type: 'string', short: 'p' },
    traversal: { type: 'string' },
    derivation: { type: 'string' },
    workers: { type: 'string' },
    quiet: { type: 'boolean', short: 'q' },
  },
  async run([name], { params = DEFAULT_PARAMS, traversal, derivation, workers, quiet, ...files }) {
    const options = {
      params: parseParams(params),
      traversal: traversal === undefined ? undefined : parseTraversal(traversal),
      derivation: derivation?.trim().toLowerCase() as GenerateKeyOptions['derivation'],
      workers: workers === undefined ? undefined : Number(parseExactCount('--workers', workers)),
      onProgress: quiet ? undefined : progressBar(),
    };
    const passphrase = await passphraseIn(files['passphrase-file']);
    const publicPath = files['public-key'] ?? publicPathOf(name);
    const isNew = await canCreate(publicPath);

    await withStore(name, { passphrase, fresh: true }, async (place) => {
      await checkEmpty(place);
      await checkPublicPath(publicPath, isNew, place);
      const signer = await merkle.generateKey({ ...options, store: place.store });
      const { publicKey, remaining } = signer;
      signer.destroy();
      await (isNew ? writeNew : replace)(publicPath, Buffer.from(publicKey.toText()));
      if (quiet) return;
      say(
        `Made an ${nameOfParams(publicKey.params)} key for ${remaining} signatures in ${place.label}.`,
      );
      say(
        'Never copy or restore it: an old copy allows forgery. For a backup, see cofferdam split.',
      );
      say(`The public key is in ${publicPath}.`);
    });
  },
});

function publicPathOf(name: string): string {
  const { folder, database } = toAddress(name);
  return database ? `${basename(database.name)}.pub` : relative('.', `${resolve(folder)}.pub`);
}

async function checkEmpty({ store, label }: Place): Promise<void> {
  if (!(await holdsState(store))) return;
  throw badInput(
    `${label} already holds a key, or once did. Choose another place, or print its public key with cofferdam public-key.`,
  );
}

async function checkPublicPath(path: string, isNew: boolean, { folder }: Place): Promise<void> {
  const found = await stat(path).catch(() => undefined);
  if (!isNew && !(found?.isFile() && found.size === 0)) {
    throw badInput(`${path} already exists. Move it, or choose another name for the key.`);
  }
  if (folder && (await isInside(path, folder))) {
    throw badInput(`Expected a file outside the key's folder for the public key, got ${path}.`);
  }
}
