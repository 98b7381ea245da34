import { expect, onTestFinished, test } from 'vitest';
import { challenges } from '../../web/challenges/list.js';
import { launchFirefox } from '../support/browser.js';
import { editor, go, handIn, modelSolution, predict, run, savedBy } from './support/course.js';
import { openLab, settle, site, waitUntilCalm } from './support/lab.js';
import { labPages } from '../../scripts/lib/lab-settings.js';

const chapters = labPages.filter((name) => name !== 'home');

/** Slips that a student would make, as changes to the model, with what the check must then say. */
const slips: Record<string, [from: string | RegExp, to: string, reply: RegExp][]> = {
  cpa: [
    ['sbox[input[i] ^ guess]', 'sbox[input[i]] ^ guess', /You found \d of the key’s 16 bytes/],
    ['input[i] ^', 'input[0] ^', /You found [1-4] of/],
  ],
  hash611: [
    ['words.push(BigInt(message.length));', '', /lacks the last word/],
    ['reduceRight', 'reduce', /The library’s words are 0x/],
    ['return words', 'return Number(0n) + words.length || words', /must be a BigInt/],
  ],
  forge: [
    ['2n * two - one', 'two + one', /verifier rejected/],
    [/Uint8Array.of\(3\), tag: .*P/g, 'Uint8Array.of(2), tag: two', /needs a new one/],
  ],
  'read-scalar': [[/trace.slice.*\/ 5/g, 'trace[i]', /You read \d+ of 20/]],
  refresh: [
    ['subtract(s2, r)', 'add(s2, r)', /do not add up/],
    ['const r = random()', 'const r = (globalThis.r ??= random())', /by the same point/],
    ['const r = random()', 'const r = s1', /use random/],
    ['const r = random()', 'const r = (refresh.r = add(s1, refresh.r ?? s1))', /use random/],
    ['const r = random()', 'const r = (refresh.r = add(s1, refresh.r ?? random()))', /every call/],
    ['add(s1, r), subtract(s2, r)', 's2, s1', /came up twice/],
  ],
  attack: [
    ['first.share, first.r', 'first.share, second.r', /verifier rejected/],
    ['length: 384', 'length: 768', /^Line 5: One call leaks at most 384/],
  ],
  'forge-xmss': [
    ['forgery.set(walked', 'forgery.set(value', /randomiser is good/],
    ['return forgery;', 'return forgery.fill(0, 2200);', /its path/],
  ],
  traverse: [
    ['if (path[height]) tree.drop(path[height]);', '', /^Line \d+: You hold \d+ nodes/],
    ['(leaf >> height) ^ 1', 'leaf >> height', /path of leaf 0 needs node 1 at height 0/],
    ['leaf < 2 ** tree.height', 'leaf < 9', /paths to 9 of/],
  ],
};

/** The model, made to print each of its results as JavaScript. */
const recording = (source: string, name: string) => `
  ${source.replace(`function ${name}(`, 'function model(')}
  const literal = (value) =>
    typeof value === 'bigint' ? value + 'n'
    : value instanceof Uint8Array ? 'Uint8Array.of(' + value + ')'
    : Array.isArray(value) ? '[' + value.map(literal) + ']'
    : typeof value === 'object' ? '{' + Object.entries(value).map(([k, v]) => k + ':' + literal(v)) + '}'
    : String(value);
  async function ${name}(...args) {
    const result = await model(...args);
    for (const piece of (literal(result) + ',').match(/.{1,900}/g)) console.log(piece);
    return result;
  }`;

test.each(challenges)(
  '$name: the stub, plausible slips and hard-coded answers fail',
  async ({ id, name }) => {
    const page = await openLab(`challenges/${id}`);
    const model = modelSolution(id);
    const stub = await run(page);
    expect(stub.good).toBe(false);
    expect(stub.message).not.toMatch(/Error|could not run/);
    console.log(`${name}, the stub: ${stub.message}`);

    for (const [from, to, reply] of slips[id]) {
      const { good, message } = await run(page, model.replace(from, to));
      expect({ good, message }).toEqual({ good: false, message: expect.stringMatching(reply) });
    }

    const earlier = await run(page, recording(model, name));
    expect(earlier.good, earlier.message).toBe(true);
    // A traversal returns nothing, so what it can hard-code is an earlier tree's schedule.
    const hardCoded =
      id === 'traverse'
        ? model.replaceAll('tree.height', '8')
        : `const results = [${earlier.output.replaceAll('\n', '')}];
           const ${name} = () => results.shift();`;
    const replayed = await run(page, hardCoded);
    expect(replayed.good).toBe(false);
    expect(replayed.message).not.toMatch(/Error|Syntax|must be a/);
  },
);

test('an endless loop is stopped, and the text stays', async () => {
  const page = await openLab('challenges/hash611');
  const { message } = await run(page, 'function hash611() { for (;;); }');
  expect(message).toContain('stopped after 15 seconds');
  await page.reload();
  expect(await editor(page).textContent()).toContain('for (;;)');
  expect((await run(page, modelSolution('hash611'))).good).toBe(true);
});

test('a browser that refuses to store says so, and the work can still be exported', async () => {
  const page = await openLab('challenges/forge');
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        for (;;) localStorage.setItem(String(localStorage.length), 'x'.repeat(size));
      } catch {
        // It is too full for this size, so the next is smaller.
      }
    }
  });
  await run(page, '// kept in memory');
  await page.getByText('This browser is not saving your work').waitFor();
  await go(page, 'challenges');
  expect(await savedBy(page, 'Export my work')).toContain('kept in memory');
});

test.each(chapters)('the code that ends %s runs in the sandbox', async (chapter) => {
  const { good, message, output } = await run(await openLab(chapter));
  expect(good, message).toBe(true);
  expect(output).toMatch(/\S/);
  expect(output).not.toMatch(/undefined|NaN/);
});

test.each([2, 3])('with seed %i, every exercise answers, and grading agrees', async (seed) => {
  const page = await openLab('');
  const learnt: Record<string, string> = {};
  for (const chapter of chapters) {
    await go(page, `${chapter}?seed=${seed}`);
    for (const exercise of await page.locator('.exercise').all()) {
      const choices = await exercise.locator('form .options label').allTextContents();
      const [first, second] = choices.length ? choices : ['-1', '-2'];
      let reply = await predict(exercise, first);
      if (reply.includes('one more try')) reply = await predict(exercise, second);
      console.log(await exercise.locator('form > p').first().textContent(), '\n ', reply);
      expect(reply).not.toMatch(/NaN|undefined|Infinity|answer: -/);
      const answer = await exercise.locator('.outcome > strong').textContent();
      learnt[await exercise.getAttribute('data-exercise')] = answer.replace(/[“”]/g, '');
      const show = exercise.getByRole('button', { name: 'Show it in the figure' });
      if (!(await show.count())) continue;
      await show.click();
      await settle(page);
      expect(await exercise.textContent()).toContain('The figure now shows this case');
      expect(await page.locator('.problem').allTextContents()).toEqual([]);
    }
  }

  // A second student types in the answers just as the lab wrote them.
  const other = await openLab('');
  for (const chapter of chapters) {
    await go(other, `${chapter}?seed=${seed}`);
    for (const exercise of await other.locator('.exercise').all()) {
      const id = await exercise.getAttribute('data-exercise');
      expect(await predict(exercise, learnt[id]), id).toMatch(/^Right/);
    }
  }
  await go(other, 'challenges');
  const buffer = Buffer.from(await savedBy(other, 'Export my work'));
  await go(page, 'grade');
  await page.getByLabel('Choose files').setInputFiles({ name: 'a.json', mimeType: '', buffer });
  const count = Object.keys(learnt).length;
  expect(await savedBy(page, 'Download CSV')).toContain(`,0,${count},"${seed}",`);
});

test('sixty hand-ins are graded, across a cancellation, and each gets its own marks', async () => {
  // Each holds one challenge, in turn, and the last holds them all.
  const solved = (i: number) => (i === 59 ? challenges : [challenges[i % challenges.length]]);
  const files = Array.from({ length: 60 }, (_, i) => {
    const sources = Object.fromEntries(solved(i).map(({ id }) => [id, modelSolution(id)]));
    return { name: `${i}.json`, mimeType: '', buffer: Buffer.from(handIn(`S${i}`, sources)) };
  });
  const page = await openLab('grade');
  const start = performance.now();
  await page.getByLabel('Choose files').setInputFiles(files);
  await page.getByText(/Graded [1-9] of 60/).waitFor();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Carry on' }).click();
  await page.getByText('Graded 60 of 60').waitFor({ timeout: 0 });
  console.log(`Sixty hand-ins took ${((performance.now() - start) / 1000).toFixed(0)} s`);
  const lines = (await savedBy(page, 'Download CSV')).trim().split('\r\n').slice(1);
  expect(lines).toEqual(
    files.map(({ name }, i) => {
      const marks = challenges.map((challenge) => (solved(i).includes(challenge) ? '1' : '""'));
      return `"${name}","S${i}",${marks.join()},${solved(i).length},0,"",""`;
    }),
  );
});

test('in Firefox, the models pass, errors have lines, and the sandbox has no origin', async () => {
  const browser = await launchFirefox();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(site);
  const check = async (id: string, text: string) => {
    await page.evaluate(
      (key, value) => localStorage.setItem(key, value),
      `cofferdam-lab/code/${id}`,
      JSON.stringify({ text }),
    );
    await page.goto(`${site}?${Math.random()}#/challenges/${id}`);
    await page.evaluate(waitUntilCalm);
    await page.click('.workbench button.primary');
    await page.waitForSelector('.ending .verdict', { timeout: 90_000 });
    return page.$eval('.ending .verdict', (each) => `${each.className}: ${each.textContent}`);
  };
  for (const { id } of challenges)
    expect(await check(id, modelSolution(id))).toMatch(/^verdict good/);
  const probe = `const got = await fetch('${site}', { mode: 'no-cors' }).catch(() => 'refused');
    throw new Error(self.origin + ' ' + got);`;
  expect(await check('forge', probe)).toContain('Line 2: Error: null refused');
});
