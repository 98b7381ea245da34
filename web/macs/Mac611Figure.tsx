import type { VNode } from 'preact';
import { Controls, Field } from '../components/controls.js';
import { Hex } from '../components/Hex.js';
import { JobStatus } from '../components/JobStatus.js';
import { Figure, Stat, Stats } from '../components/page.js';
import { useTraces } from './inputs.js';
import { Piece } from './Piece.js';
import { settings } from './settings.js';
import type { Traces } from './traces.js';

const WORD_BYTES = 7;

export function Mac611Figure(): VNode {
  const job = useTraces();
  return (
    <Figure
      title="A message through MAC611"
      caption="Every value comes from the library’s own code, and is written in hex. A word reads its seven bytes from right to left."
    >
      <Controls>
        <Field label="Message" setting={settings.message} wide />
      </Controls>
      <JobStatus job={job} />
      {job.result.value && <Flow {...job.result.value} />}
      <Controls>
        <Field label="Key" setting={settings.key} wide />
        <Field label="Nonce" setting={settings.nonce} />
      </Controls>
    </Figure>
  );
}

/** Plain markup, since typesetting every word's formula would hold up the page. */
function indexed(letter: string, index: number): VNode {
  return (
    <>
      <var>{letter}</var>
      <sub>{index}</sub>
    </>
  );
}

function Residue({ value }: { value: bigint }): VNode {
  return <code class="hex">{value.toString(16).padStart(16, '0')}</code>;
}

function Flow({
  message,
  nonce,
  mac611: { steps, cipherInput, cipherOutput, tag },
}: Traces): VNode {
  return (
    <>
      <h3 class="stage">
        1. Hash: add a word, then multiply by the secret <var>h</var> ={' '}
        <Residue value={steps[0].subkey} />
      </h3>
      <ol class="words">
        {steps.map(({ word, sum }, i) => (
          <li key={i} class="panel">
            {i < steps.length - 1 ? (
              <Piece bytes={message.subarray(i * WORD_BYTES, (i + 1) * WORD_BYTES)} />
            ) : (
              <span class="piece length">The length: {message.length} bytes</span>
            )}
            <p>
              <span>{indexed('w', i + 1)}</span> <Residue value={word} />
            </p>
            <p class="result">
              <span>
                {indexed('x', i + 1)} = ({i ? indexed('x', i) : 0} + {indexed('w', i + 1)}){' '}
                <var>h</var>
              </span>{' '}
              <Residue value={sum} />
            </p>
          </li>
        ))}
      </ol>
      <h3 class="stage">2. Encrypt the hash with the nonce, once</h3>
      <div class="panel finish">
        <Halves
          bytes={cipherInput}
          names={['The last sum, low byte first, top bit set', `The nonce, ${nonce}`]}
        />
        <span class="cipher">Noekeon</span>
        <Halves bytes={cipherOutput} names={['Kept: the tag', 'Thrown away']} />
      </div>
      <Stats>
        <Stat label="Multiplications">{steps.length}</Stat>
        <Stat label="Tag">
          <Hex bytes={tag} />
        </Stat>
      </Stats>
    </>
  );
}

function Halves({ bytes, names }: { bytes: Uint8Array; names: string[] }): VNode {
  return (
    <dl class="values">
      {names.map((name, i) => [
        <dt>{name}</dt>,
        <dd>
          <Hex bytes={bytes.subarray(8 * i, 8 * i + 8)} />
        </dd>,
      ])}
    </dl>
  );
}
