/** `npm run cycles` is `cofferdam cycles`, after installing what that needs. */
import { cycles } from '../src/cli/commands/cycles.js';
import { userPath } from './lib/paths.js';
import { command } from './lib/run.js';
import { armGcc, renode } from './toolchain/tools.js';

await command(async () => {
  const args = process.argv.slice(2);
  if (args.includes('--help')) {
    console.log(cycles.help);
    return;
  }
  armGcc();
  renode();
  process.chdir(userPath('.'));
  await cycles.run(args);
});
