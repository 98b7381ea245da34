import { createHash } from 'node:crypto';
import type { MerklePublicKey } from '../../merkle/index.js';
import { toHex } from '../../runtime/bytes.js';
import { badInput, command, required } from '../command.js';
import {
  checkReadable,
  checkStandardInputOnce,
  chunksOf,
  isFolder,
  nameOf,
  signaturePaths,
  SMALL_FILE_BYTES,
  STANDARD,
} from '../files.js';
import { readPublicKey } from '../public-key-file.js';
import { readSignature } from '../signature-file.js';
import { print, say } from '../terminal.js';

const WRONG_SIGNATURE = 1;

interface NamedKey {
  path: string;
  key: MerklePublicKey;
}

export const verify = command({
  summary: 'Check signatures',
  usage: 'verify --public-key <file> [options] <file>...',
  details: `
Checks each <file> against <file>.sig, which may also be base64 or PEM. Exits
with 0 if every signature is good, with 1 if any is wrong, and with 2 or more
if it could not tell. Any one of the files may be -, for standard input.

  -p, --public-key <file>  The public key: a .pub file, or a key or certificate
                           in PEM or DER. Repeat it to accept any of several
  -s, --signature <file>   The signature, if it is not in <file>.sig
  --params <name>          Read the public key as bare bytes of this parameter
                           set, or of any set of HSS or LMS
  --json                   Print each file's verdict, public key and index
  -q, --quiet              Print only errors, wrong signatures and reused indices`,
  operands: 'some',
  options: {
    'public-key': { type: 'string', short: 'p', multiple: true },
    signature: { type: 'string', short: 's' },
    params: { type: 'string' },
    json: { type: 'boolean' },
    quiet: { type: 'boolean', short: 'q' },
  },
  async run(files, { 'public-key': publicPaths = [], signature: named, params, json, quiet }) {
    required(publicPaths.at(0), '--public-key', "the public key's file");
    if (files.includes(STANDARD)) required(named, '--signature', 'the signature of standard input');
    const signatures = signaturePaths(files, named, '--signature');
    checkStandardInputOnce([...files, ...signatures, ...publicPaths]);
    const keys = await readKeys(publicPaths, params);
    const isReused = reuseWatch();
    const results = [];

    for (const [i, file] of files.entries()) {
      await checkReadable(file);
      const signature = await readSignature(signatures[i]);
      const signer = await findSigner(keys, file, signature);
      if (!signer) {
        process.exitCode = WRONG_SIGNATURE;
        say(`WRONG signature for ${nameOf(file)}${wrongLength(keys, signature)}.`);
        results.push({ file, valid: false });
        continue;
      }
      const index = String(signer.key.indexOf(signature));
      const by = keys.length > 1 ? ` of ${signer.path}` : '';
      if (!quiet) say(`Good signature for ${nameOf(file)}, with index ${index}${by}.`);
      const reused = isReused(signer.key, signature, file);
      results.push({ file, valid: true, publicKey: signer.path, index, reused });
    }
    if (json) await print(`${JSON.stringify({ results })}\n`);
  },
});

async function readKeys(paths: string[], params: string | undefined): Promise<NamedKey[]> {
  const keys = [];
  for (const path of paths) {
    if (await isFolder(path)) {
      throw badInput(`Expected a public key's file, such as key.pub, got the folder ${path}.`);
    }
    keys.push({ path, key: await readPublicKey(path, params) });
  }
  return keys;
}

/** Reads the file once, however many keys there are, since it may be a pipe. */
async function findSigner(
  keys: NamedKey[],
  file: string,
  signature: Uint8Array,
): Promise<NamedKey | undefined> {
  const streams = keys.map(({ key }) => key.stream(signature));
  for await (const chunk of chunksOf(file)) for (const stream of streams) stream.update(chunk);
  return keys[streams.map((stream) => stream.verify()).indexOf(true)];
}

/** Names the cause when the signature is empty, cut, or of another parameter set. */
function wrongLength(keys: NamedKey[], { length }: Uint8Array): string {
  const expected = new Set(keys.map(({ key }) => key.signatureLength));
  if (expected.has(length)) return '';
  const got = length > SMALL_FILE_BYTES ? 'over 1 MiB' : length;
  // Such a key does not name its lower levels, so only the longest that they allow is known.
  const isBound = keys.some(({ key }) => key.params === 'HSS');
  if (isBound) return `, which has ${got} bytes, of at most ${Math.max(...expected)}`;
  return `: expected ${[...expected].join(' or ')} bytes, got ${got}`;
}

/** Warns when two different good signatures share an index, which shows that a key was copied. */
function reuseWatch(): (key: MerklePublicKey, signature: Uint8Array, file: string) => boolean {
  const seen = new Map<string, { file: string; digest: string }>();
  return (key, signature, file) => {
    const index = key.indexOf(signature);
    const digest = createHash('sha256').update(signature).digest('hex');
    const name = `${toHex(key.export())} ${index}`;
    const first = seen.get(name) ?? { file, digest };
    seen.set(name, first);
    if (first.digest === digest) return false;
    say(
      `WARNING: ${nameOf(first.file)} and ${nameOf(file)} were both signed with index ${index}. The key was copied or restored, which allows forgery: retire it.`,
    );
    return true;
  };
}
