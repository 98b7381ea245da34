import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { handIn, modelSolution, savedBy } from './support/course.js';
import { openLab } from './support/lab.js';

function folderOf(files: Record<string, string | Uint8Array>) {
  const root = mkdtempSync(join(tmpdir(), 'hand-ins-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, 'class', name)), { recursive: true });
    writeFileSync(join(root, 'class', name), content);
  }
  return join(root, 'class');
}

test('a dropped folder is graded on its code alone, and each bad file gets its own row', async () => {
  const boast = "function forge() { throw new Error('<b id=injected>'); }";
  const folder = folderOf({
    '1/work.json': readFileSync(fromRoot('tests', 'fixtures', 'lab', 'work-v1.json')),
    '2/work.json': handIn(
      '=HYPERLINK("x")<i id=injected>',
      {},
      {
        score: 100,
        code: { forge: { text: boast, passed: boast } },
        answers: {
          'macs/rounds?seed=3': { typed: '1', guesses: ['1'], right: true },
          'bounds/length?seed=x': { typed: '1', guesses: ['1'], right: true },
        },
      },
    ),
    '3.json': handIn('Cut short', {}).slice(0, -5),
    '4.json': new Uint8Array(5 * 2 ** 20),
    '5.pdf': '%PDF-1.7',
    '6.json': handIn('Future', {}, { version: 2 }),
    '7.json': handIn('Odd', {}, { code: { forge: { text: 5 } } }),
    '8.json': handIn('Last', { hash611: modelSolution('hash611') }),
    '.DS_Store': 'x',
  });
  const page = await openLab('grade');
  const { x, y } = await page.locator('.folder-drop').boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: x + 9, y: y + 9, data });
  await page.getByText('Graded 8 of 8 files').waitFor();

  const [head, ...lines] = (await savedBy(page, 'Download CSV')).trim().split('\r\n');
  const fields = (line: string) => line.match(/"(?:[^"]|"")*"|[^,]+/g);
  const column = (name: string) =>
    lines.map((line) => fields(line)[fields(head).indexOf(`"${name}"`)]);
  expect(column('Challenges passed')).toEqual(['1', '0', '""', '""', '""', '""', '""', '1']);
  expect(column('Exercises right').slice(0, 2)).toEqual(['1', '0']);
  expect(column('Name')[1]).toBe(`"'=HYPERLINK(""x"")<i id=injected>"`);
  [/""/, /forge: Line 1/, /damaged/, /too large/, /not a file of work/, /newer/, /damaged/].forEach(
    (note, i) => expect(column('Notes')[i]).toMatch(note),
  );

  expect(await page.locator('.grades .seeds').nth(1).textContent()).toMatch(/^(3 x|x 3)$/);

  await page.getByRole('button', { name: 'Fail' }).click();
  expect(await page.locator('.grades .listing').textContent()).toBe(boast);
  expect(await page.locator('#injected').count()).toBe(0);
});

test('grading can be cancelled, and the CSV then says who is left', async () => {
  const page = await openLab('grade');
  const folder = folderOf({
    'a.json': handIn('A', {}),
    'b.json': handIn('B', { forge: 'for (;;);' }),
  });
  await page.getByLabel('Choose a folder').setInputFiles(folder);
  await page.getByText('Graded 1 of 2 files').waitFor();
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(await savedBy(page, 'Download CSV')).toMatch(/b\.json.*Not graded/);
  expect(await page.locator('iframe').count()).toBe(0);
});
