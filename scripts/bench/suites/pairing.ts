/** A tag and a decapsulation, beside the same schemes written plainly on two other libraries. */
import { randomBytes } from 'node:crypto';
import { bytesToNumberBE } from '@noble/curves/utils.js';
import { type Curve, kem, pairingMac } from 'cofferdam/pairing';
import mcl from 'mcl-wasm';
import { CurveModel } from '../../../tests/models/pairing/curves.js';
import { messagePoint } from '../../../tests/models/pairing/schemes.js';
import { race, ratio, type Tables } from '../harness.js';

type Operations = Record<'tag' | 'decapsulate', () => unknown>;

const message = new Uint8Array(64);

async function onCofferdam(curve: Curve): Promise<Operations> {
  const { tagger } = await pairingMac.generateKey({ curve });
  const { publicKey, secretKey } = await kem.generateKey({ curve });
  const { ciphertext } = publicKey.encapsulate();
  return { tag: () => tagger.tag(message), decapsulate: () => secretKey.decapsulate(ciphertext) };
}

async function onMcl(curve: Curve): Promise<Operations> {
  await mcl.init(curve === 'bn254n' ? mcl.BN254 : mcl.BLS12_381);
  if (curve === 'bls12-381') mcl.setMapToMode(mcl.IRTF);
  mcl.verifyOrderG2(true);
  const base = mcl.hashAndMapToG1('base');
  const ciphertext = mcl.hashAndMapToG2('ciphertext').serialize();
  let [first, second] = [mcl.hashAndMapToG1('first'), mcl.hashAndMapToG1('second')];
  const pair = (point: mcl.G2): unknown => {
    const scalar = new mcl.Fr();
    scalar.setByCSPRNG();
    const offset = mcl.mul(base, scalar);
    [first, second] = [mcl.add(first, offset), mcl.sub(second, offset)];
    return mcl.mul(mcl.pairing(first, point), mcl.pairing(second, point));
  };
  const decapsulate = (): unknown => {
    const point = new mcl.G2();
    point.deserialize(ciphertext);
    return pair(point);
  };
  return { tag: () => pair(mcl.hashAndMapToG2(message)), decapsulate };
}

function onNoble(curve: Curve): Operations {
  const model = new CurveModel(curve);
  const { Fr, Fp12 } = model.fields;
  const draw = (): typeof model.G1.BASE =>
    model.G1.BASE.multiply(Fr.create(bytesToNumberBE(randomBytes(48))));
  const ciphertext = model.encodeG2(messagePoint(model, message));
  let [first, second] = [draw(), draw()];
  // noble's pairing checks that its points are in their subgroups.
  const pair = (point: typeof model.G2.BASE): unknown => {
    const offset = draw();
    [first, second] = [first.add(offset), second.subtract(offset)];
    return Fp12.mul(model.pairing(first, point), model.pairing(second, point));
  };
  return {
    tag: () => pair(messagePoint(model, message)),
    decapsulate: () => pair(model.decodeG2(ciphertext)),
  };
}

export default async function (): Promise<Tables> {
  // Ratios only: the times of our calls are in pairing-papers.ts's table.
  const rows = [['Curve', 'Call', 'Time / mcl-wasm', 'Time / noble']];
  for (const curve of ['bls12-381', 'bn254n'] as const) {
    const [ours, mcls, nobles] = [await onCofferdam(curve), await onMcl(curve), onNoble(curve)];
    for (const call of ['tag', 'decapsulate'] as const) {
      const time = race({ ours: ours[call], mcl: mcls[call], noble: nobles[call] }, 150);
      const ratios = [ratio(time.ours, time.mcl), ratio(time.ours, time.noble)];
      rows.push([`\`${curve}\``, `\`${call}\``, ...ratios]);
    }
  }
  return { 'pairing-peers': rows };
}
