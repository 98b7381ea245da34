import * as cofferdam from 'cofferdam';
import * as bounds from 'cofferdam/bounds';
import * as inspect from 'cofferdam/inspect';
import * as mac from 'cofferdam/mac';
import * as merkle from 'cofferdam/merkle';
import * as pairing from 'cofferdam/pairing';
import * as store from 'cofferdam/store';
import { add, subtract } from '../../challenges/points.js';
import { sbox, weight } from '../../lib/aes.js';

/** What a student's code can import. */
export const modules = new Map<string, object>([
  ['cofferdam', cofferdam],
  ['cofferdam/bounds', bounds],
  ['cofferdam/inspect', inspect],
  ['cofferdam/mac', mac],
  ['cofferdam/merkle', merkle],
  ['cofferdam/pairing', pairing],
  ['cofferdam/store', store],
  ['lab/aes', { sbox, weight }],
  ['lab/points', { add, subtract }],
]);
