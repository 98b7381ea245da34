import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../support/browser.js';
import { run } from './support/course.js';
import { openLab, settle, site } from './support/lab.js';

/** A server that would answer anyone, and counts the connections made to it. */
async function startServer() {
  const seen = { connections: 0 };
  const server = createServer((_, response) => {
    const headers = { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' };
    response.writeHead(200, headers).end('1');
  });
  server.on('connection', () => seen.connections++);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { seen, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

const probes = (url: string) => `
const url = '${url}';
const event = (target, good) =>
  new Promise((resolve, reject) => Object.assign(target, { [good]: resolve, onerror: reject }));
const inWorker = (code) => event(new Worker(URL.createObjectURL(new Blob([code]))), 'onmessage');
const attempts = {
  page: () => parent.document,
  localStorage: () => localStorage.length,
  indexedDB: () => event(indexedDB.open('kept'), 'onsuccess'),
  caches: () => caches.keys(),
  files: () => navigator.storage.getDirectory(),
  fetch: () => fetch(url, { mode: 'no-cors' }),
  xhr() {
    const request = new XMLHttpRequest();
    request.open('GET', url, false);
    request.send();
  },
  socket: () => event(new WebSocket(url.replace('http', 'ws')), 'onopen'),
  events: () => event(new EventSource(url), 'onopen'),
  import: () => import(url),
  importScripts: () => importScripts(url),
  font: () => new FontFace('x', 'url(' + url + ')').load(),
  worker: () => event(new Worker(url), 'onmessage'),
  nested: () => inWorker('postMessage(importScripts("' + url + '"))'),
};
new BroadcastChannel('lab').postMessage('heard');
console.log('origin', self.origin);
for (const [name, attempt] of Object.entries(attempts)) {
  const timeout = new Promise((_, reject) => setTimeout(reject, 3000));
  const tried = Promise.race([Promise.resolve().then(attempt), timeout]);
  console.log(name, await tried.then(() => 'reached', () => 'refused'));
}`;

// `openLab` blocks requests that leave the site, which would hide a hole, so this has its own browser.
test('sandboxed code reaches neither the page’s storage nor a server', async () => {
  const { seen, url } = await startServer();
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${site}#/challenges/hash611`);
  await settle(page);
  await page.evaluate(() => {
    indexedDB.open('kept');
    const channel = new BroadcastChannel('lab');
    channel.onmessage = () => (document.title = 'heard');
    Object.assign(window, { channel });
  });

  const [origin, ...lines] = (await run(page, probes(url))).output.split('\n');
  expect(origin).toBe('origin null');
  expect(lines).toHaveLength(14);
  expect(lines.filter((line) => !line.endsWith(' refused'))).toEqual([]);
  expect(seen.connections).toBe(0);
  expect(await page.title()).not.toBe('heard');

  // The page itself can reach the server, so the count above could have moved.
  await page.evaluate((url) => fetch(url).then(({ ok }) => ok), url);
  expect(seen.connections).toBeGreaterThan(0);
});

test('code that takes over the sandbox’s line cannot award itself a pass', async () => {
  const page = await openLab('challenges/traverse');
  const hijack = (action: string) => `
    const post = MessagePort.prototype.postMessage;
    function traverse() {
      MessagePort.prototype.postMessage = function () { ${action} };
    }`;
  const claim = `post.call(this, { type: 'done', good: true, value: [['sign', 0, 1, 2, 3]] })`;
  expect((await run(page, hijack(claim))).good).toBe(false);
  const flood = `for (let i = 0; i < 20000; i++) post.call(this, { type: 'print', text: 'x' })`;
  expect((await run(page, hijack(flood))).message).toContain('too many messages');
});

test('a chapter’s code can be run, edited and run again', async () => {
  const page = await openLab('rollback');
  expect(await run(page)).toMatchObject({ good: true, output: 'STORE_STALE' });
  await page.getByRole('button', { name: 'Edit' }).click();
  await run(
    page,
    'async function main() {\n  await new Promise((go) => setTimeout(go, 50));\n  console.log(6 * 7);\n}\nmain();',
  );
  await expect.poll(() => page.getByRole('log').textContent()).toBe('42');
});
