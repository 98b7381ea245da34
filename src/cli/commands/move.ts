import { merkle } from '../../merkle/index.js';
import { KEY_HELP } from '../address.js';
import { command } from '../command.js';
import { explained, TRANSFER_HELP, transferOptions, withTwoStores } from '../merkle-key.js';
import { say } from '../terminal.js';

export const move = command({
  summary: 'Move a key to another folder or database',
  usage: 'move <from> <to> [options]',
  details: `
Moves the key in <from> to the new or empty <to>. After that, <from> can never
sign again. If it is interrupted, run it again with the same two, and delete
neither until it has succeeded.

${KEY_HELP}

${TRANSFER_HELP}`,
  operands: 2,
  options: transferOptions,
  run: (names, options) =>
    withTwoStores(names, options, async (from, to) => {
      await merkle
        .moveKey({ from: from.store, to: to.store })
        .catch(explained(`Cannot move ${from.label} to ${to.label}.`));
      if (!options.quiet) say(`Moved the key to ${to.label}. ${from.label} holds no secret now.`);
    }),
});
