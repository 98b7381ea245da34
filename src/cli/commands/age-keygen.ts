import { makeIdentity } from '../age/keygen.js';
import { command } from '../command.js';

export const ageKeygen = command({
  summary: 'Make a key for encrypting files with age',
  usage: 'age-keygen <key> [-o <identity>] [options]',
  details: `
Makes a KEM key, writes an identity for the age program, and prints the key's
recipient. It overwrites nothing. <key> is a new or empty folder, or env:NAME
for a folder or postgres://user@host/database#name in an environment variable.
The identity says where the key is, and holds no secret.

  age -r age1cofferdam1... -o file.age file
  age -d -i identity.txt file.age

  -o, --output <file>       Where the identity goes. Without it, the identity
                            is printed, with the recipient in a comment
  --curve <name>            bls12-381 (default), bn254n or bn766
  --existing                Make no key, only an identity for the one in <key>
  --passphrase-file <file>  Encrypts the key. age then asks for the passphrase,
                            unless COFFERDAM_PASSPHRASE_FILE names its file`,
  operands: 1,
  options: {
    output: { type: 'string', short: 'o' },
    curve: { type: 'string' },
    existing: { type: 'boolean' },
    'passphrase-file': { type: 'string' },
  },
  run: ([key], options) => makeIdentity(key, options),
});
