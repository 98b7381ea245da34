import type { MerklePublicKey } from '../merkle/index.js';
import { nameOfParams } from '../merkle/params-text.js';
import { invalid } from '../runtime/arguments.js';

/** A header with the key's bytes, and the library call that suits them. */
export function cHeader(key: MerklePublicKey, name: string): string {
  if (!/^[a-z]\w*$/i.test(name)) throw invalid('--name', 'a C identifier', `"${name}"`);
  const params = nameOfParams(key.params);
  const family = params.split('-')[0].toLowerCase();
  const hash = key.hash === 'shake256' ? 'shake256' : 'sha2';
  const isLms = family === 'lms' || family === 'hss';
  const header = isLms ? 'lms' : 'merkle';
  const scheme = family === 'mss' ? '' : `&cofferdam_${isLms ? 'lms' : 'xmss'}_${hash}, `;
  const bytes = [...key.export()].map((byte) => `0x${byte.toString(16).padStart(2, '0')},`);
  const rows = bytes.join(' ').match(/\S+( \S+){0,11}/g) ?? [];
  const macro = name.toUpperCase();
  return `/* A public key for ${params}, written by cofferdam public-key. */
#ifndef ${macro}_PUBLIC_KEY_H
#define ${macro}_PUBLIC_KEY_H

#include "cofferdam/${header}.h"

static const uint8_t ${name}_public_key[${bytes.length}] = {
    ${rows.join('\n    ')}
};

static inline cofferdam_status ${name}_import(cofferdam_${header}_public_key *key) {
    return cofferdam_${family}_import_public_key(key, ${scheme}${name}_public_key, ${bytes.length});
}

#endif
`;
}
