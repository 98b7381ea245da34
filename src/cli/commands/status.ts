import { nameOfParams } from '../../merkle/params-text.js';
import { toHex } from '../../runtime/bytes.js';
import { CofferdamError } from '../../runtime/errors.js';
import { KEY_HELP } from '../address.js';
import { command } from '../command.js';
import { withKey } from '../merkle-key.js';
import { parseExactCount } from '../options.js';
import { passphraseOption } from '../place.js';
import { print } from '../terminal.js';

export const status = command({
  summary: 'Show how many signatures a key has left',
  usage: 'status <key> [options]',
  details: `
Shows the parameter set, public key, next index and signatures left of <key>.
It uses no index.

${KEY_HELP}

  --json                    Print params, publicKey, nextIndex and remaining,
                            all as strings
  --min-remaining <count>   Exit with 3 if fewer signatures are left
  --passphrase-file <file>  The passphrase of an encrypted key`,
  operands: 1,
  options: { ...passphraseOption, json: { type: 'boolean' }, 'min-remaining': { type: 'string' } },
  async run([key], { json, 'min-remaining': typed = '0', 'passphrase-file': passphraseFile }) {
    const least = parseExactCount('--min-remaining', typed);
    const facts = await withKey(key, { passphraseFile }, (signer) => ({
      params: nameOfParams(signer.params),
      publicKey: toHex(signer.publicKey.export()),
      // Up to 2^60, which many JSON parsers would round.
      nextIndex: String(signer.nextIndex),
      remaining: String(signer.remaining),
    }));
    const lines = [
      `Parameters: ${facts.params}`,
      `Public key: ${facts.publicKey}`,
      `Next index: ${facts.nextIndex}`,
      `Remaining:  ${facts.remaining}`,
    ];
    await print(`${json ? JSON.stringify(facts) : lines.join('\n')}\n`);
    if (BigInt(facts.remaining) >= least) return;
    const message = `The key has ${facts.remaining} signatures left, which is fewer than ${least}.`;
    throw new CofferdamError('KEY_EXHAUSTED', message);
  },
});
