import { KEY_HELP, toAddress, variableIn } from '../address.js';
import { cHeader } from '../c-header.js';
import { badInput, command } from '../command.js';
import { isFolder } from '../files.js';
import { choose } from '../options.js';
import { withKey } from '../merkle-key.js';
import { passphraseOption } from '../place.js';
import { readPublicKey } from '../public-key-file.js';
import { print, refuseTerminal } from '../terminal.js';

export const publicKey = command({
  summary: 'Print a public key as text, PEM, DER, bare bytes or a C header',
  usage: 'public-key <key or file> [options]',
  details: `
Prints the public key of a key, or converts a public key's file or a certificate.

${KEY_HELP}

  --format <format>         text (default), as keygen writes it; pem or der, as
                            RFC 9802 has them; raw, the bare bytes; or c, a
                            header for firmware
  --oid <oid>               For pem and der: rfc9802 (default), or legacy, which
                            Bouncy Castle 1.81 and Botan 2.19 need for XMSS
  --name <name>             The header defines <name>_public_key and
                            <name>_import. Default: release
  --params <name>           Read the file as bare bytes of this parameter set
  --passphrase-file <file>  The passphrase of an encrypted key`,
  operands: 1,
  options: {
    ...passphraseOption,
    format: { type: 'string' },
    oid: { type: 'string' },
    name: { type: 'string' },
    params: { type: 'string' },
  },
  async run([path], { name, params, 'passphrase-file': passphraseFile, ...typed }) {
    const format = choose('--format', typed.format ?? 'text', ['text', 'pem', 'der', 'raw', 'c']);
    const oid = choose('--oid', typed.oid ?? 'rfc9802', ['rfc9802', 'legacy']);
    if (name !== undefined && format !== 'c') throw badInput('--name needs --format c.');
    if (typed.oid !== undefined && format !== 'pem' && format !== 'der') {
      throw badInput('--oid needs --format pem or der.');
    }
    if (format === 'raw' || format === 'der') refuseTerminal(`A ${format} public key`);
    const isKey = variableIn(path) || toAddress(path).database || (await isFolder(path));
    const key = isKey
      ? await withKey(path, { passphraseFile }, (signer) => signer.publicKey)
      : await readPublicKey(path, params);
    const writers = {
      text: () => key.toText(),
      pem: () => key.toPem({ oid }),
      der: () => key.toDer({ oid }),
      raw: () => key.export(),
      c: () => cHeader(key, name ?? 'release'),
    };
    await print(writers[format]());
  },
});
