import { expect, test } from 'vitest';
import { hasVerifier, schemesWith } from '../../src/export-c/selection.js';
import { exportC, linkWhole, makeAsTold } from './exported.js';

const all = schemesWith().join();

test.each([
  ...schemesWith().map((scheme, index) => {
    const cpu = index % 2 ? 'm0plus' : 'm4';
    return [`${scheme} --cpu ${cpu}`, cpu];
  }),
  ...schemesWith(hasVerifier).map((scheme) => [`${scheme} --cpu m4 --verify-only`, 'm4']),
  ['mac611 --cpu m0plus --variant tables', 'm0plus'],
  ['mac611 --cpu m4 --variant small', 'm4'],
  ['kem --cpu m0plus --curve bn766', 'm0plus'],
  ['kem --cpu m4 --curve bn766', 'm4'],
  [`${all} --cpu m4`, 'm7'],
  [`${all} --cpu m4`, 'm33'],
  [`${all} --cpu m0plus`, 'm23'],
])('%s builds and links alone on an %s', (options, core) => {
  // With the user's own PATH, cargo fetches mcl.
  const folder = exportC(`--scheme ${options}`, process.env);
  makeAsTold(folder, core);
  expect(linkWhole(folder, core)).toMatch(/T cofferdam_/);
});
