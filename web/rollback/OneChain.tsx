import type { VNode } from 'preact';
import { Controls, Slider, Toggle } from '../components/controls.js';
import { Drawing, Key, type Draw } from '../components/Drawing.js';
import { Figure, Narration, Verdict } from '../components/page.js';
import { range } from '../lib/range.js';
import { settings } from './settings.js';
import { LAST_STEP } from './winternitz.js';

const ROW_HEIGHT = 84;
const looks = {
  secret: { fill: 'var(--secret-wash)', stroke: 'var(--secret)' },
  revealed: { fill: 'var(--public)', stroke: 'var(--public)' },
  known: { fill: 'var(--public-wash)', stroke: 'var(--public)' },
};

interface ChainProps {
  name: string;
  revealed: number;
  needed: number;
}

function Chain({ name, revealed, needed, width }: ChainProps & { width: number }): VNode {
  const pitch = width / (LAST_STEP + 1);
  const radius = Math.min(14, pitch / 2 - 1);
  const x = (step: number): number => (step + 0.5) * pitch;
  return (
    <g font-size={Math.min(13, pitch * 0.6)} text-anchor="middle">
      <text y={14} font-size={14} font-weight="600" text-anchor="start" fill="var(--ink)">
        {name}
      </text>
      <path d={`M${x(0)} 38H${x(LAST_STEP)}`} stroke="var(--edge)" />
      {range(0, LAST_STEP).map((step) => {
        const look =
          step < revealed ? looks.secret : step > revealed ? looks.known : looks.revealed;
        return (
          <g key={step} transform={`translate(${x(step)} 38)`}>
            <circle r={radius} {...look} />
            <text dy="0.33em" fill={step === revealed ? 'var(--surface)' : look.stroke}>
              {step}
            </text>
          </g>
        );
      })}
      <path d={`M${x(needed)} ${42 + radius}l7 11h-14z`} fill="var(--attack)" />
    </g>
  );
}

export function OneChain(): VNode {
  const [digit, forged, checksum] = [
    settings.digit.value,
    settings.forged.value,
    settings.checksum.value,
  ];
  const chains: ChainProps[] = [{ name: 'The digit’s chain', revealed: digit, needed: forged }];
  if (checksum)
    chains.push({
      name: 'The checksum’s chain',
      revealed: LAST_STEP - digit,
      needed: LAST_STEP - forged,
    });
  const blocked = chains.find(({ revealed, needed }) => needed < revealed);
  const draw: Draw = (width) => ({
    height: chains.length * ROW_HEIGHT - 10,
    content: chains.map((chain, i) => (
      <g key={i} transform={`translate(0 ${i * ROW_HEIGHT})`}>
        <Chain {...chain} width={width} />
      </g>
    )),
  });
  return (
    <Figure
      title="One chain signs one digit"
      caption="Each circle is the hash of the one to its left. Step 15 is the public key."
    >
      <Controls>
        <Slider label="The digit that is signed" setting={settings.digit} />
        <Slider label="The digit that a forger wants" setting={settings.forged} />
        <Toggle label="Add a checksum" setting={settings.checksum} />
      </Controls>
      <Drawing
        title="One chain"
        draw={draw}
        table={[
          ['Chain', 'Step revealed', 'Step needed'],
          ...chains.map(({ name, revealed, needed }) => [name, revealed, needed]),
        ]}
      >
        <Key label="Still secret">
          <circle r={7} {...looks.secret} />
        </Key>
        <Key label="The signature">
          <circle r={7} {...looks.revealed} />
        </Key>
        <Key label="Anyone can compute">
          <circle r={7} {...looks.known} />
        </Key>
        <Key label="The forger needs">
          <path d="M0-6l7 11h-14z" fill="var(--attack)" />
        </Key>
      </Drawing>
      <Narration>
        {forged === digit ? (
          'That digit was signed, so this would be no forgery.'
        ) : blocked ? (
          <>
            <Verdict good>No forgery.</Verdict> {blocked.name} was revealed at step{' '}
            {blocked.revealed}, and nobody can go back to step {blocked.needed}.
          </>
        ) : (
          <>
            <Verdict good={false}>Forged.</Verdict> Hash the signature on from step {digit} to step{' '}
            {forged}, and it signs {forged}.
          </>
        )}
      </Narration>
    </Figure>
  );
}
