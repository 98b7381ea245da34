import { merkle } from '../../merkle/index.js';
import { KEY_HELP } from '../address.js';
import { command, required } from '../command.js';
import { explained, TRANSFER_HELP, transferOptions, withTwoStores } from '../merkle-key.js';
import { parseExactCount } from '../options.js';
import { progressBar, say } from '../terminal.js';

export const split = command({
  summary: "Give some of a key's signatures to a spare",
  usage: 'split <from> <to> --count <n> [options]',
  details: `
Gives the last <n> indices of the key in <from> to the new or empty <to>, which
then signs under the same public key. <from> can never use them. This is the
safe way to back up a key. If it is interrupted, run the same command again,
and delete neither until it has succeeded.

${KEY_HELP}

  --count <n>                  How many signatures <to> gets, such as 2^14
${TRANSFER_HELP}`,
  operands: 2,
  options: { ...transferOptions, count: { type: 'string' } },
  async run(names, options) {
    const typed = required(options.count, '--count', 'the number of signatures for the spare');
    const count = parseExactCount('--count', typed);
    const onProgress = options.quiet ? undefined : progressBar();
    await withTwoStores(names, options, async (from, to) => {
      await merkle
        .splitKey({ from: from.store, to: to.store, count, onProgress })
        .catch(explained(`Cannot split ${from.label} into ${to.label}.`));
      if (options.quiet) return;
      say(`${to.label} was given ${count} signatures, which ${from.label} can never make.`);
      say('Never copy or restore either of them: an old copy allows forgery.');
    });
  },
});
