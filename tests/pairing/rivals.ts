import { writeFileSync } from 'node:fs';
import { kem } from 'cofferdam/pairing';
import { fileStore } from 'cofferdam/store/file';
import { expect, test } from 'vitest';
import { killAtRandom } from '../support/rivals.js';
import { temporaryFolder } from '../support/temporary.js';

/** Every process gets a result before it dies, so none may be starved either. */
export function testRivals(kills: number) {
  test.each(['whole', 'split'])(
    `8 processes share a %s key, and ${kills} are killed`,
    async (form) => {
      const folder = temporaryFolder();
      const store = (name) => fileStore(`${folder}/${name}`);
      const { publicKey, secretKey } = await kem.generateKey({ curve: 'bn254n' });
      writeFileSync(`${folder}/public`, publicKey.export());
      if (form === 'whole') await secretKey.moveTo(store('whole'));
      else await secretKey.splitTo({ first: store('first'), second: store('second') });

      const program = new URL('rival-process.js', import.meta.url);
      const results = await killAtRandom(program, [folder, form], 8, kills);
      const afterwards = await killAtRandom(program, [folder, form], 1, 1);
      expect(results.length).toBeGreaterThanOrEqual(kills);
      expect(new Set(results)).toEqual(new Set(['right']));
      expect(new Set(afterwards)).toEqual(new Set(['right']));
      console.log(`${form}: ${kills} kills over ${results.length} results`);
    },
  );
}
