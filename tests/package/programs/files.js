// Signs from an encrypted key in a folder, which needs the host's files, Web Crypto and threads.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { merkle } from 'cofferdam/merkle';
import { encryptedStore } from 'cofferdam/store';
import { fileStore } from 'cofferdam/store/file';
import { useEverything } from './everything.js';

export async function useFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'cofferdam-'));
  try {
    const store = encryptedStore(fileStore(join(folder, 'key')), { passphrase: 'secret' });
    const signer = await merkle.generateKey({ params: 'HSS-SHA2_256_H5_W4', store });
    const publicKey = await merkle.parsePublicKey(signer.publicKey.toPem());
    const message = Uint8Array.of(1, 2, 3);
    return publicKey.verify(message, await signer.sign(message)) ? useEverything() : 'wrong: files';
  } finally {
    rmSync(folder, { recursive: true });
  }
}
