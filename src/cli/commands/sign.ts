import { access, constants } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { MerklePublicKey, MerkleSigner } from '../../merkle/index.js';
import { CofferdamError } from '../../runtime/errors.js';
import { KEY_HELP } from '../address.js';
import { badInput, command, required } from '../command.js';
import {
  checkReadable,
  checkStandardInputOnce,
  chunksOf,
  isInside,
  nameOf,
  signaturePaths,
  STANDARD,
} from '../files.js';
import { withKey } from '../merkle-key.js';
import { parseExactCount } from '../options.js';
import { canCreate, checkSpace, replace, writeNew } from '../output.js';
import { passphraseOption } from '../place.js';
import { readPublicKey } from '../public-key-file.js';
import { isReplaceable } from '../signature-file.js';
import { print, refuseTerminal, say } from '../terminal.js';

/** A key runs low at a tenth of its indices, or at this many if that is fewer. */
const LOW = 1000n;

export const sign = command({
  summary: 'Sign files',
  usage: 'sign --key <key> [options] <file>...',
  details: `
Writes the signature of each <file> to <file>.sig. The file - is standard input,
whose signature goes to standard output. Each signature uses up one index.

${KEY_HELP}

  -k, --key <key>           The key
  -o, --output <file>       Where to write the signature; - is standard output
  -f, --force               Replace an older signature or an empty file
  -p, --public-key <file>   Refuse any key but this one
  --min-index <index>       Refuse a key whose next index is below this one
  --passphrase-file <file>  The passphrase of an encrypted key
  --json                    Print each file's index, and what the key has left
  -q, --quiet               Print only errors`,
  operands: 'some',
  options: {
    ...passphraseOption,
    key: { type: 'string', short: 'k' },
    output: { type: 'string', short: 'o' },
    force: { type: 'boolean', short: 'f' },
    'public-key': { type: 'string', short: 'p' },
    'min-index': { type: 'string' },
    json: { type: 'boolean' },
    quiet: { type: 'boolean', short: 'q' },
  },
  async run(files, { key, output, force = false, json, quiet, ...rest }) {
    const {
      'public-key': publicPath,
      'min-index': minIndex,
      'passphrase-file': passphraseFile,
    } = rest;
    const name = required(key, '--key', "the key's folder or address");
    const outputs = signaturePaths(files, output, '--output');
    checkStandardInputOnce([...files, publicPath, passphraseFile]);
    checkDistinct([...files, ...outputs]);
    if (json && outputs.includes(STANDARD)) {
      throw badInput('--json needs standard output for itself: name a file with --output.');
    }
    const options = {
      passphraseFile,
      publicKey: publicPath === undefined ? undefined : await readPublicKey(publicPath),
      minIndex: minIndex === undefined ? undefined : parseExactCount('--min-index', minIndex),
    };

    await withKey(name, options, async (signer, { folder }) => {
      // Everything that can be checked is checked before the first index is claimed.
      checkRemaining(signer, files.length);
      for (const file of files) await checkReadable(file);
      const writers = [];
      for (const path of outputs)
        writers.push(await writerFor(path, force, signer.publicKey, folder));

      const results = [];
      try {
        for (const [i, file] of files.entries()) {
          const signature = await signer.sign(chunksOf(file));
          await writers[i](signature);
          const index = String(signer.publicKey.indexOf(signature));
          results.push({ file, signature: outputs[i], index });
          if (!quiet) say(`Signed ${nameOf(file)} with index ${index}; ${signer.remaining} left.`);
        }
      } finally {
        // After a failure too, since a pipeline must record the indices that were used.
        const [nextIndex, remaining] = [signer.nextIndex, signer.remaining].map(String);
        if (json) await print(`${JSON.stringify({ results, nextIndex, remaining })}\n`);
      }
      if (!quiet) warnIfLow(signer);
    });
  },
});

function warnIfLow({ nextIndex, remaining }: MerkleSigner): void {
  if (remaining > LOW || 10n * remaining > nextIndex + remaining) return;
  say(
    `Warning: the key has only ${remaining} signatures left. Make a new key, and give verifiers its public key before this one runs out.`,
  );
}

function checkDistinct(paths: string[]): void {
  const seen = new Set<string>();
  for (const path of paths.filter((name) => name !== STANDARD)) {
    if (seen.has(resolve(path))) {
      throw badInput(`${path} comes twice among the files to sign and their signatures.`);
    }
    seen.add(resolve(path));
  }
}

function checkRemaining({ remaining }: MerkleSigner, needed: number): void {
  if (remaining >= needed) return;
  const message = `The key has ${remaining} signatures left, and this needs ${needed}. Make a new key.`;
  throw new CofferdamError('KEY_EXHAUSTED', message);
}

/** Checks that a signature can go to `path`, and gives the function that puts it there. */
async function writerFor(
  path: string,
  force: boolean,
  key: MerklePublicKey,
  keyFolder: string | undefined,
): Promise<(signature: Uint8Array) => Promise<void>> {
  if (path === STANDARD) {
    refuseTerminal('A signature');
    return print;
  }
  const isNew = await canCreate(path);
  if (!isNew) await checkReplaceable(path, force, key);
  if (keyFolder && (await isInside(path, keyFolder))) {
    throw badInput(`Expected a file outside the key's folder for the signature, got ${path}.`);
  }
  await checkSpace(path, key.signatureLength);
  return (signature) => (isNew ? writeNew : replace)(path, signature);
}

async function checkReplaceable(path: string, force: boolean, key: MerklePublicKey): Promise<void> {
  if (!(await isReplaceable(path, key))) {
    throw badInput(`${path} already exists, and is no signature of this parameter set. Move it.`);
  }
  if (!force) throw badInput(`${path} already exists. Give --force to replace it.`);
  await access(path, constants.W_OK).catch((cause: unknown) => {
    throw badInput(`Cannot replace ${path}`, cause);
  });
}
