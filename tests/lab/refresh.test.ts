import { inspectKem, inspectPairingMac } from 'cofferdam/inspect';
import { expect, test } from 'vitest';
import leakage from '../../renode/leakage.json';
import { hex } from '../../web/lib/format.js';
import { go } from './support/course.js';
import { download, enter, figure, fingerprints, openLab, settle, stat } from './support/lab.js';

test('a tag and a decapsulation are stepped through, with the library’s values', async () => {
  const page = await openLab('refresh?seed=5&message=hello');
  const inside = figure(page, 'Inside one call');
  const goTo = (step: number) => inside.getByRole('slider').fill(String(step));
  const shares = () => fingerprints(inside, '.share');
  const column = async (n: number) => new Set(await fingerprints(inside, `td:nth-child(${n})`));
  const { before, after, offset, result } = (await inspectPairingMac({ seed: 5 })).tag(
    Buffer.from('hello'),
  );

  expect(await shares()).toEqual([before.first, before.second].map(hex));
  await goTo(4);
  expect(await inside.locator('.working').getAttribute('data-half')).toBe('first');
  expect(await shares()).toEqual([after.first, before.second].map(hex));
  await inside.getByRole('button', { name: 'Step' }).click();
  expect(await fingerprints(inside, '.parcel.sent')).toEqual([hex(offset)]);
  await goTo(8);
  expect(await shares()).toEqual([after.first, after.second].map(hex));
  expect([(await column(2)).size, (await column(3)).size]).toEqual([4, 4]);
  expect([...(await column(5))]).toEqual([hex(result)]);
  expect(await inside.locator('.verdict').allTextContents()).toEqual(Array(8).fill('yes'));

  await inside.getByRole('radio', { name: 'Decapsulate' }).check();
  await inside.getByRole('radio', { name: 'bn254n' }).check();
  const { sharedSecret } = (await inspectKem({ seed: 5, curve: 'bn254n' })).encapsulate();
  expect([...(await column(5))]).toEqual([hex(sharedSecret)]);
  expect((await column(2)).size).toBe(4);
  await inside.getByRole('checkbox').uncheck();
  expect((await column(2)).size).toBe(1);

  const toy = figure(page, 'The shares move, and their sum stays put');
  await toy.getByRole('slider').fill('300');
  expect(parseInt(await stat(toy, 'Points that S₁ has visited (ringed)'))).toBeGreaterThan(85);
  expect(await stat(toy, 'Points that the sum has visited')).toBe('1');
  const points = await download(page, 'Every point of the curve', 'CSV');
  for (const name of ['S1', 'S2', 'K'])
    expect(points).toMatch(new RegExp(`\\b${name}\\b.*",[01]\r`));
});

test('leaks forge a tag only without refresh, and one trace gives a scalar away', async () => {
  const page = await openLab('refresh?bits=100&call=3');
  const notebook = figure(page, 'The attacker’s notebook');
  const [off, on] = ['off', 'on'].map((refresh) => notebook.locator(`[data-refresh=${refresh}]`));
  expect([await stat(off, 'Still current'), await stat(on, 'Still current')]).toEqual([
    '300',
    '100',
  ]);
  expect(await notebook.locator('.verdict').count()).toBe(0);
  await notebook.getByRole('button', { name: 'Step' }).click();
  expect(await stat(on, 'Positions read')).toBe('384 of 384');
  expect(await notebook.locator('.verdict').allTextContents()).toEqual([
    'Forgery accepted.',
    'No forgery.',
  ]);
  const { verifier } = await inspectPairingMac({ seed: 1 });
  const [forged] = await fingerprints(off, '.forgery');
  expect(verifier.verify(Buffer.from('open every valve'), Buffer.from(forged, 'hex'))).toBe(true);

  await go(page, 'refresh?bits=384&call=1');
  await settle(page);
  expect(await on.locator('.verdict').textContent()).toBe('Forgery accepted.');

  // Reads the trace as a student would: a short pulse doubles, and a long one adds 1.
  const pulsesOf = async (title: string) => {
    const rows = (await download(page, title, 'CSV')).trim().split('\r\n').slice(1);
    const levels = rows.map((row) => (Number(row.split(',')[2]) > 0.5 ? '#' : ' '));
    return levels
      .join('')
      .match(/#+/g)
      .map(({ length }) => length);
  };
  const scalar = (await pulsesOf('Trace of square-and-multiply')).reduce(
    (k, length) => (length < 12 ? 2 * k : k + 1),
    1,
  );
  const reading = figure(page, 'Read the secret off one trace');
  await enter(reading, 'Your reading of k', String(scalar - 1));
  expect(await reading.getByRole('status').textContent()).toContain('which is not R');
  await enter(reading, 'Your reading of k', String(scalar));
  expect(await reading.getByRole('status').textContent()).toContain('which is R');

  const constant = await pulsesOf('Trace of encoding');
  await figure(page, 'Four ways to draw R').getByRole('button', { name: 'Step' }).click();
  expect(await pulsesOf('Trace of encoding')).toEqual(constant);
  await page.locator('summary', { hasText: 'real samplers' }).click();
  const meanTries = await figure(page, 'What the real samplers cost')
    .locator('td:nth-child(2)')
    .allTextContents();
  expect(meanTries.map((tries) => Math.round(Number(tries)))).toEqual([1, 2, 2, 1]);
});

test('the simulated power attack is drawn from its record, and labelled', async () => {
  const page = await openLab('refresh?at=the-same-against-firmware');
  const title = 'One trace of the Cortex-M4 firmware';
  const attack = figure(page, title);
  const { greatestNoise } = leakage.runs.find(
    (run) => run.attack === 'lines' && run.operation === 'tag' && run.device === 'refresh',
  );
  const row = (name: string) => attack.getByRole('row', { name }).textContent();
  expect(await attack.locator('figcaption').textContent()).toContain('A simulation');
  expect(await download(page, `Limbs recovered: ${title}`, 'CSV')).toContain(
    '"Refresh alone",0,100',
  );
  expect(await row('Refresh alone')).toContain(`Up to noise ${greatestNoise}`);
  expect(await row('As shipped')).toContain('None, even without noise');
});

test('the attack starts within the proof, explains near misses, and keeps a released address', async () => {
  const page = await openLab('refresh');
  const notebook = figure(page, 'The attacker’s notebook');
  const fate = (device: string) =>
    notebook.locator(`[data-refresh=${device}] .forgery`).textContent();
  expect(await notebook.locator('.control .note').textContent()).toContain('Within what the proof');
  await notebook.getByRole('button', { name: 'Step' }).click();
  await expect.poll(() => page.url()).toContain('call=8&bits=16');

  await go(page, 'refresh?call=12');
  expect(await fate('off')).toContain('Forgery accepted');
  await go(page, 'refresh?bits=384');
  expect(await page.locator('.problem').count()).toBe(0);
  await go(page, 'refresh?bits=383');
  for (const call of ['2', '3', '4', '5', '6']) {
    await notebook.getByRole('slider', { name: 'Call', exact: true }).fill(call);
    expect(await fate('on')).toMatch(
      /^(Forgery accepted|Not safe).*nly 2 bits of the notes are stale/,
    );
  }
});
