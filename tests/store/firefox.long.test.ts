import { expect, onTestFinished, test } from 'vitest';
import { launchFirefox } from '../support/browser.js';
import { servePage } from './serve-page.js';

test('in Firefox, IndexedDB passes checkStore, and two tabs share a key', async () => {
  const server = await servePage();
  onTestFinished(() => server.close());
  const firefox = await launchFirefox();
  onTestFinished(() => firefox.close());
  const pages = [await firefox.newPage(), await firefox.newPage()];
  for (const page of pages) await page.goto(server.resolvedUrls.local[0]);
  await pages[0].evaluate(async () => {
    await cofferdam.checkStore(cofferdam.indexedDbStore('checked'));
    const store = cofferdam.indexedDbStore('key');
    await cofferdam.merkle.generateKey({ params: 'HSS-SHA2_256_H5_W1', store, workers: 0 });
  });
  const signFour = async () => {
    const signer = await cofferdam.merkle.openSigner({ store: cofferdam.indexedDbStore('key') });
    const signatures = await Promise.all(
      [1, 2, 3, 4].map((byte) => signer.sign(Uint8Array.of(byte))),
    );
    return signatures.map((signature) => Number(signer.publicKey.indexOf(signature)));
  };
  const indices = await Promise.all(pages.map((page) => page.evaluate(signFour)));
  expect(indices.flat().sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
});
