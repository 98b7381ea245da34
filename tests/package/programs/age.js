// Prints the file that the age program encrypted, and encrypts one for it.
import { readFileSync, writeFileSync } from 'node:fs';
import { Decrypter, Encrypter } from 'age-encryption';
import { identity, recipient } from 'cofferdam/age';
import { kem } from 'cofferdam/pairing';
import { fileStore } from 'cofferdam/store/file';

const decrypter = new Decrypter();
decrypter.addIdentity(identity(await kem.openSecretKey({ store: fileStore('age-key') })));
process.stdout.write(await decrypter.decrypt(readFileSync('from-age.age')));

const encrypter = new Encrypter();
encrypter.addRecipient(recipient(process.argv[2]));
writeFileSync('from-node.age', await encrypter.encrypt('from Node'));
