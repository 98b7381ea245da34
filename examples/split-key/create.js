// Makes a key, and stores each half in a folder of its own. Usage: node create.js <folder>
import { writeFileSync } from 'node:fs';
import { pairingMac } from 'cofferdam/pairing';
import { fileStore } from 'cofferdam/store/file';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Usage: node create.js <folder>');

const { tagger, verifier } = await pairingMac.generateKey();
await tagger.splitTo({
  first: fileStore(`${folder}/first`),
  second: fileStore(`${folder}/second`),
});
writeFileSync(`${folder}/verifier.key`, verifier.export(), { mode: 0o600 });
console.log(`Wrote both halves and the verifier to ${folder}`);
