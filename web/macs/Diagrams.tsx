import type { VNode } from 'preact';
import { Drawing, type Draw } from '../components/Drawing.js';
import { Figure } from '../components/page.js';
import { Arrow, Box, Gate } from './blocks.js';

const [TOP, MIDDLE, RAIL, FOOT] = [18, 78, 134, 192];

interface Design {
  name: string;
  /** The pieces of the message, from left to right. */
  pieces: string[];
  /** What is done to the piece in the column at `x`, down to the running sum. */
  Column: (at: { x: number; pitch: number; last: boolean }) => VNode;
  cipher: string;
  nonce?: boolean;
}

const mac611: Design = {
  name: 'MAC611',
  pieces: ['7 bytes', '7 bytes', 'length'],
  Column: ({ x, pitch }) => (
    <>
      <Arrow from={[x, TOP]} to={[x, RAIL - 12]} />
      <Gate x={x} y={RAIL} sign="+" />
      <Arrow from={[x + 0.45 * pitch, MIDDLE]} to={[x + 0.45 * pitch, RAIL - 12]} />
      <Box x={x + 0.45 * pitch} y={MIDDLE} width={28} colour="secret" label="h" />
      <Gate x={x + 0.45 * pitch} y={RAIL} sign="×" />
    </>
  ),
  cipher: 'Noekeon',
  nonce: true,
};

function aesColumn(label: string, Extra: (at: { x: number }) => VNode): Design['Column'] {
  return ({ x, last }) => (
    <>
      <Arrow from={[x, TOP]} to={[x, RAIL - 12]} />
      <Gate x={x} y={RAIL} sign="xor" />
      {!last && <Box x={x} y={MIDDLE + 12} width={66} label={label} />}
      {!last && <Extra x={x} />}
    </>
  );
}

const lightmac: Design = {
  name: 'LightMAC',
  pieces: ['12 bytes', '12 bytes', 'the rest'],
  Column: aesColumn('10 rounds', ({ x }) => (
    <text x={x + 5} y={58} fill="var(--public)">
      + counter
    </text>
  )),
  cipher: 'AES',
};

const elimac: Design = {
  name: 'EliMAC',
  pieces: ['16 bytes', '16 bytes', 'the rest'],
  Column: aesColumn('4 rounds', ({ x }) => (
    <>
      <Gate x={x} y={54} sign="xor" />
      <text x={x + 15} y={58} fill="var(--secret)">
        subkey
      </text>
    </>
  )),
  cipher: 'AES',
};

function Diagram({ name, pieces, Column, cipher, nonce }: Design): VNode {
  const draw: Draw = (width) => {
    const end = width - 36;
    const pitch = (end - 36) / (pieces.length + (nonce ? 0.2 : 0));
    const content = (
      <g font-size={13.5}>
        <Arrow from={[34, RAIL]} to={[end - 33, RAIL]} />
        {pieces.map((label, i) => (
          <g key={i}>
            <Column x={34 + i * pitch} pitch={pitch} last={i === pieces.length - 1} />
            <Box x={34 + i * pitch} y={TOP} width={66} colour="public" label={label} />
          </g>
        ))}
        {nonce && <Arrow from={[end, TOP]} to={[end, RAIL - 16]} />}
        {nonce && <Box x={end} y={TOP} width={66} colour="public" label="nonce" />}
        <Arrow from={[end, RAIL]} to={[end, FOOT - 16]} />
        <Box x={end} y={RAIL} width={66} label={cipher} />
        <Box x={end} y={FOOT} width={66} colour="public" label="tag" />
      </g>
    );
    return { height: FOOT + 18, content };
  };
  return <Drawing title={`Block diagram of ${name}`} draw={draw} />;
}

export function Mac611Diagram(): VNode {
  return (
    <Figure
      title="The shape of MAC611"
      caption="Blue values are public, and amber ones are secret, here and throughout the lab. The dark box is a call to the cipher, under the key."
    >
      <Diagram {...mac611} />
    </Figure>
  );
}

export function AesDiagrams(): VNode {
  return (
    <Figure
      title="The shapes of LightMAC and EliMAC"
      caption="A crossed circle is an XOR. The last piece of the message is padded to 16 bytes, and joins the sum as it is."
    >
      <div class="diagrams">
        {[lightmac, elimac].map((design) => (
          <div key={design.name}>
            <h3>{design.name}</h3>
            <Diagram {...design} />
          </div>
        ))}
      </div>
    </Figure>
  );
}
