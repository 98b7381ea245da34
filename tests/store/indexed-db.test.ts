/** IndexedDB in Chromium, on a profile on disk. */
import { chromium as playwright } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { chromium } from '../../scripts/toolchain/tools.js';
import { temporaryFolder } from '../support/temporary.js';
import { servePage } from './serve-page.js';

const profile = temporaryFolder();
let server, browser, tabs;

async function openTwoTabs() {
  browser = await playwright.launchPersistentContext(profile, { executablePath: chromium() });
  tabs = [await browser.newPage(), await browser.newPage()];
  for (const tab of tabs) await tab.goto(server.resolvedUrls.local[0]);
}

const inBothTabs = (action, argument?) =>
  Promise.all(tabs.map((tab) => tab.evaluate(action, argument)));

beforeAll(async () => {
  server = await servePage();
  await openTwoTabs();
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
});

test('passes checkStore, with strict durability on every write', async () => {
  const durabilities = await tabs[0].evaluate(async () => {
    const seen = new Set();
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      seen.add(this.transaction.durability);
      return put.apply(this, args);
    };
    await cofferdam.checkStore(cofferdam.indexedDbStore('checked'));
    IDBObjectStore.prototype.put = put;
    return [...seen];
  });
  expect(durabilities).toEqual(['strict']);
});

test('of two tabs that race for each revision, exactly one wins', async () => {
  for (let revision = 0; revision < 20; revision++) {
    const wins = await Promise.all(
      tabs.map((tab, id) =>
        tab.evaluate(
          ([id, revision]) => cofferdam.indexedDbStore('raced').write(Uint8Array.of(id), revision),
          [id, revision],
        ),
      ),
    );
    expect(wins.toSorted()).toEqual([false, true]);
    const state = { revision: revision + 1, bytes: Uint8Array.of(wins.indexOf(true)) };
    expect(await inBothTabs(() => cofferdam.indexedDbStore('raced').read())).toEqual([
      state,
      state,
    ]);
  }
});

test('a write whose transaction is aborted fails, and changes nothing', async () => {
  const outcome = await tabs[0].evaluate(async () => {
    const store = cofferdam.indexedDbStore('aborted');
    await store.write(Uint8Array.of(1), 0);
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const request = put.apply(this, args);
      request.addEventListener('success', () => this.transaction.abort());
      return request;
    };
    const result = await store.write(Uint8Array.of(2), 1).catch((error) => error.code);
    IDBObjectStore.prototype.put = put;
    return [result, await store.read()];
  });
  expect(outcome).toEqual(['STORE_FAILED', { revision: 1, bytes: Uint8Array.of(1) }]);
});

test('opens the released layout, after the browser has restarted', async () => {
  await tabs[0].evaluate(async () => {
    const opening = indexedDB.open('cofferdam:released', 1);
    opening.onupgradeneeded = () =>
      opening.result
        .createObjectStore('state')
        .put({ revision: 7, bytes: Uint8Array.of(1) }, 'latest');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    await cofferdam.indexedDbStore('released').write(Uint8Array.of(2), 7);
  });
  await browser.close();
  await openTwoTabs();
  expect(await tabs[1].evaluate(() => cofferdam.indexedDbStore('released').read())).toEqual({
    revision: 8,
    bytes: Uint8Array.of(2),
  });
});

test('two tabs sign every index of one key once, and then both find it exhausted', async () => {
  await tabs[0].evaluate(async () => {
    const params = { hash: 'mjh-256', height: 7, winternitzBits: 2 } as const;
    await cofferdam.merkle.generateKey({ params, store: cofferdam.indexedDbStore('key') });
  });
  const results = await inBothTabs(async () => {
    const signer = await cofferdam.merkle.openSigner({ store: cofferdam.indexedDbStore('key') });
    const indices = [];
    // Neither starts until both have opened the key.
    const gate = cofferdam.indexedDbStore('gate');
    if (!(await gate.write(Uint8Array.of(1), 0))) await gate.write(Uint8Array.of(2), 1);
    while ((await gate.read()).revision < 2);
    try {
      for (;;) {
        const message = crypto.getRandomValues(new Uint8Array(20));
        const signature = await signer.sign(message);
        if (!signer.publicKey.verify(message, signature)) throw new Error('A signature is wrong');
        indices.push(Number(signer.publicKey.indexOf(signature)));
      }
    } catch (error) {
      return { indices, ending: error.code ?? error.message };
    }
  });
  expect(results.map(({ ending }) => ending)).toEqual(['KEY_EXHAUSTED', 'KEY_EXHAUSTED']);
  expect(results.map(({ indices }) => indices.length)).not.toContain(0);
  const all = results.flatMap(({ indices }) => indices).sort((a, b) => a - b);
  expect(all).toEqual([...Array(128).keys()]);
});

test('a write is refused where the revision is right but the bytes are not those that were read', async () => {
  const results = await tabs[0].evaluate(async () => {
    const store = cofferdam.indexedDbStore('remade');
    await store.write(Uint8Array.of(1), 0);
    const write = (previous) => store.write(Uint8Array.of(3), 1, Uint8Array.of(previous));
    return [await write(2), await write(1)];
  });
  expect(results).toEqual([false, true]);
});
