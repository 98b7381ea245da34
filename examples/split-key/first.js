// Tags a message with the halves in two processes. Run as many at once as you like, and kill any
// of them at any moment. Usage: node first.js <folder> <message>
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { openFirstHalf } from 'cofferdam/pairing';
import { fileStore } from 'cofferdam/store/file';

const [folder, message] = process.argv.slice(2);
if (message === undefined) throw new Error('Usage: node first.js <folder> <message>');

// The channel must be confidential both ways, and no other process can read a child's.
const second = fork(new URL('second.js', import.meta.url), [folder], { serialization: 'advanced' });
second.on('exit', (code) => code === 0 || process.exit(1));

async function send(request) {
  second.send(request);
  const [answer] = await once(second, 'message');
  return answer;
}

const first = await openFirstHalf({ store: fileStore(`${folder}/first`), send });
const tag = await first.run(new TextEncoder().encode(message));
console.log(`tag: ${Buffer.from(tag).toString('hex')}`);
second.disconnect();
