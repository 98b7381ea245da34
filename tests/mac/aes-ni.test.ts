/** The AES-NI back ends, as `export-c --cpu x86-64` hands them out, and the benchmark's PMAC. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { buildOnAesNi } from '../../scripts/bench/aes-ni/build.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { models, pmacModel } from '../models/macs.js';
import { hex, seededBytes, unhex } from '../support/bytes.js';
import { temporaryFolder } from '../support/temporary.js';
import { describeVectors, patternBytes } from '../support/vectors.js';

const onX86 = process.arch === 'x64';
if (!onX86) console.warn('Not run: the AES-NI back ends, which need an x86-64 machine.');

describe.runIf(onX86)('on AES-NI', () => {
  let program: string;
  beforeAll(() => {
    program = buildOnAesNi(temporaryFolder(), [fromRoot('tests/fixtures/mac/tag_lines.c')]);
  });

  /** Each case has a `key`, a `message` and the start of its `tag`. EliMAC's run with tables too. */
  function expectTags(name: string, cases) {
    const runs = cases.flatMap((each) => {
      const { length } = each.message;
      const tables = name === 'elimac' ? [0, length >> 1, length + 20] : [0];
      return tables.map((precompute) => ({ ...each, precompute }));
    });
    const input = runs.flatMap(({ key, message, precompute }) => [
      new Uint8Array(Uint32Array.of(name.charCodeAt(0), precompute, message.length).buffer),
      Buffer.concat([key], 32),
      message,
    ]);
    const tags = execFileSync(program, { input: Buffer.concat(input), encoding: 'utf8' }).split(
      '\n',
    );
    expect(runs.length).toBeGreaterThan(0);
    expect(runs.map(({ tag }, i) => tags[i].slice(0, tag.length))).toEqual(
      runs.map(({ tag }) => tag),
    );
  }

  test('the export holds those back ends in place of the portable ones', () => {
    for (const stem of ['primitives/aes/rounds', 'mac/elimac/terms', 'mac/lightmac/terms']) {
      const has = (kind: string) => existsSync(join(dirname(program), `src/${stem}_${kind}.c`));
      expect([has('aesni'), has('portable')]).toEqual([true, false]);
    }
  });

  test.for(['elimac', 'lightmac', 'pmac'])('%s equals the model at every length', (name) => {
    const model = models[name] ?? pmacModel;
    // A block's number outgrows a byte at 3072 or 4096 bytes.
    const cases = [...Array(400).keys(), 3071, 3084, 4096, 4113, 9000].map((length) => {
      const [key, message] = [
        seededBytes(length, name === 'pmac' ? 16 : 32),
        seededBytes(1, length),
      ];
      return { key, message, tag: hex(model(key, message)) };
    });
    expectTags(name, cases);
  });

  for (const name of ['elimac', 'lightmac']) {
    describeVectors(`${name}.json`, (data) => {
      test('all pass', () => {
        const cases = [...data.vectors, ...(data.designer_vectors ?? [])].map((vector) => ({
          key: unhex(vector.key),
          message: patternBytes(vector.pattern, vector.len),
          tag: vector.tag,
        }));
        expectTags(name, cases);
      });
    });
  }

  describeVectors('public/pmac/aes_pmac.tjson', (data) => {
    test('all with a 128-bit key pass', () => {
      const cases = JSON.parse(data)['examples:A<O>'].map((vector) => ({
        key: unhex(vector['key:d16']),
        message: unhex(vector['message:d16']),
        tag: vector['tag:d16'],
      }));
      expectTags(
        'pmac',
        cases.filter(({ key }) => key.length === 16),
      );
    });
  });

  test("PMAC gives its designers' tag of the empty message", () => {
    const key = Uint8Array.from({ length: 16 }, (_, i) => i);
    expectTags('pmac', [
      { key, message: new Uint8Array(), tag: '4399572cd6ea5341b8d35876a7098af7' },
    ]);
  });
});
