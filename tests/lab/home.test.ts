import { inspectPairingMac } from 'cofferdam/inspect';
import { mac611 } from 'cofferdam/mac';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { hex } from '../../web/lib/format.js';
import { seededRandom } from '../../web/lib/random.js';
import { enter, figure, fingerprints, openLab, settle, stat } from './support/lab.js';

test('text and a file get both tags, and the shares change while the tag does not', async () => {
  const page = await openLab('?seed=9');
  const demo = figure(page, 'Tag a message');
  const small = await mac611.importKey(seededRandom(9).bytes(16));
  const { verifier } = await inspectPairingMac({ seed: 9 });
  const shares = () => fingerprints(demo, 'td:not(:last-child)');
  const expectTagsOf = async (bytes: Uint8Array) => {
    expect((await stat(demo, 'MAC611 tag')).replace(' ', '')).toBe(
      hex(small.tag(bytes, { nonce: 1n })),
    );
    expect(await fingerprints(demo, 'td:last-child')).toEqual(
      Array(3).fill(hex(verifier.tag(bytes))),
    );
    expect(new Set(await shares()).size).toBe(6);
  };

  const typed = ' <i>e\u0301</i> & #?=+% ';
  await enter(demo, 'Message', typed);
  await expectTagsOf(Buffer.from(typed));
  const earlier = await shares();
  await demo.getByRole('button', { name: 'Tag again' }).click();
  await expectTagsOf(Buffer.from(typed));
  expect(new Set([...earlier, ...(await shares())]).size).toBe(8);

  const buffer = Buffer.alloc(100_000, seededRandom(1).bytes(1021));
  await demo.getByLabel('Or a file').setInputFiles({ name: 'a.bin', mimeType: '', buffer });
  await expectTagsOf(buffer);

  // The address alone brings the text, the keys and the shares back.
  await page.reload();
  await expectTagsOf(Buffer.from(typed));
  expect(await shares()).toEqual(earlier);

  await demo.getByText('Full tag and keys').click();
  for (const text of ['', '4']) await enter(demo, 'Seed', text);
  const key = await demo.locator('[data-key=mac611]').innerText();
  expect(key.replaceAll(' ', '')).toBe(hex(seededRandom(4).bytes(16)));
});

test('the first page, with its worker and its modules, is under 200 KB gzipped', async () => {
  const page = await openLab('nowhere');
  const urls = new Set<string>();
  page.context().on('request', (request) => urls.add(request.url()));
  await page.evaluate(() => history.replaceState(null, '', '#/'));
  await page.reload();
  await settle(page);
  const bodies = await Promise.all([...urls].map(async (url) => (await fetch(url)).arrayBuffer()));
  expect([...urls].join()).toContain('bls12-381');
  expect([...urls].join()).not.toMatch(/merkle|bn254n|katex/i);
  const total = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(total).toBeLessThan(200_000);
});
