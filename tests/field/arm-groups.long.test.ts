/** The groups on both Cortex-M cores, in 32 KB of RAM. */
import { readFileSync } from 'node:fs';
import { bytesToNumberBE } from '@noble/curves/utils.js';
import { expect, test } from 'vitest';
import { cpus, runImages } from 'cofferdam/emulator';
import { buildImages } from '../../scripts/lib/images.js';
import { CurveModel } from '../models/pairing/curves.js';
import { hex, seededBytes, utf8 } from '../support/bytes.js';
import { target } from './cases.js';

const onSecrets = [
  'g1_mul_generator',
  'g1_decode',
  'g2_mul_generator',
  'pairing',
  'gt_pow',
  'gt_decode',
].map((name) => `cofferdam_${name}`);
const wipe = 'cofferdam_group_wipe_stack';
const draws = [seededBytes(1, 48), new Uint8Array(48)];

test.each(['bls12-381', 'bn254n'] as const)(
  '%s: one path for all secrets, wiped after',
  async (curve) => {
    const model = new CurveModel(curve);
    const base = model.pairing(model.G1.BASE, model.definition.hashToG2(utf8('abc'), 'label'));
    const expected = draws.map((draw) => {
      const scalar = 1n + (bytesToNumberBE(draw) % (model.r - 1n));
      return model.encodeGt(model.fields.Fp12.pow(base, scalar ** 2n % model.r));
    });
    const jobs = cpus.map((cpu) => ({
      cpu,
      elf: buildImages(cpu, [target('group', curve)])[0],
      input: Buffer.concat(draws),
      watch: [...onSecrets, wipe],
      recorders: ['PathHash', 'AddressHash'],
    }));
    for (const { elf } of jobs) expect(readFileSync(elf).includes('__aeabi_lmul')).toBe(false);
    for (const { output, calls } of await runImages(jobs)) {
      expect(hex(output)).toBe(expected.map(hex).join(''));
      const named = (name: string) => calls.filter((call) => call.name === name);
      for (const name of onSecrets) {
        const [first, second] = named(name);
        expect(second.stretches, name).toEqual(first.stretches);
        expect(second.recorded, name).toEqual(first.recorded);
        expect(first.stack, name).toBeLessThan(named(wipe)[0].stack);
      }
    }
  },
);
