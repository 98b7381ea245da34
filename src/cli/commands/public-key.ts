import { toChoice } from '../../runtime/arguments.js';
import { toAddress } from '../address.js';
import { cHeader } from '../c-header.js';
import { badInput, command } from '../command.js';
import { isFolder } from '../files.js';
import { withKey } from '../merkle-key.js';
import { passphraseOption } from '../place.js';
import { formatPublicKey, readPublicKey } from '../public-key-file.js';
import { print, refuseTerminal } from '../terminal.js';

export const publicKey = command({
  summary: 'Print a public key as text, bare bytes or a C header',
  usage: 'public-key <key or file> [options]',
  details: `
Prints the public key of a key's folder, or converts a .pub file.

  --format <format>  text (default), as keygen writes it; raw, the bare bytes
                     that other XMSS programs read; or c, a header for firmware
  --name <name>      The header defines <name>_public_key and <name>_import.
                     Default: release`,
  operands: 1,
  options: { ...passphraseOption, format: { type: 'string' }, name: { type: 'string' } },
  async run([path], { format: typed = 'text', name, 'passphrase-file': passphraseFile }) {
    const format = toChoice(typed.trim().toLowerCase(), '--format', ['text', 'raw', 'c']);
    if (name !== undefined && format !== 'c') throw badInput('--name needs --format c.');
    if (format === 'raw') refuseTerminal('A raw public key');
    const isKey = path.startsWith('env:') || toAddress(path).database || (await isFolder(path));
    const key = isKey
      ? await withKey(path, { passphraseFile }, (signer) => signer.publicKey)
      : await readPublicKey(path);
    if (format === 'c') return print(cHeader(key, name ?? 'release'));
    return print(format === 'raw' ? key.export() : formatPublicKey(key));
  },
});
