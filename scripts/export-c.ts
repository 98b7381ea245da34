/** `npm run export-c`: the package's command, run on the checkout's sources. */
import { exportC } from '../src/cli/commands/export-c.js';
import { userPath } from './lib/paths.js';
import { command } from './lib/run.js';

const args = process.argv.slice(2);
process.chdir(userPath('.'));
await command(() => (args.includes('--help') ? console.log(exportC.help) : exportC.run(args)));
