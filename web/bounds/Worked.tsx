import { bounds } from 'cofferdam/bounds';
import type { VNode } from 'preact';
import { useStale } from '../components/entries.js';
import { Formula } from '../components/formula.js';
import { Narration, Power } from '../components/page.js';
import { formatBytes, formatDuration, formatNumber, formatTyped, plural } from '../lib/format.js';
import { chosenUsage, messagesAllowed } from './macs.js';
import { settings } from './settings.js';

function texOf(value: number): string {
  if (Number.isInteger(value) && value < 1e15) return formatNumber(value).replaceAll(',', '{,}');
  return formatTyped(value)
    .replace(/\^(.*)/, '^{$1}')
    .replace(/e\+?(.*)/, String.raw`\cdot 10^{$1}`);
}

/** Chaskey's bound with the reader's numbers in it, solved for the messages. */
export function Worked({ rate }: { rate?: number }): VNode {
  const { chaskey } = bounds;
  const usage = chosenUsage();
  const { messageBytes, keys, forgeryAttempts, tagLength, printed } = usage;
  const blocks = Math.ceil(messageBytes / chaskey.blockBytes);
  const messages = messagesAllowed(chaskey, usage, settings.risk.value);
  const oneKey = ((printed && chaskey.printedFormula) || chaskey.formula).latex
    .replace(String.raw`\rho`, String.raw`\cdot ${texOf(blocks)}`)
    .replaceAll('q_v', texOf(forgeryAttempts))
    .replace('2^t', `2^{${8 * tagLength}}`);
  const allKeys = String.raw`\underbrace{${texOf(keys)}}_{\text{keys}} \times \left(${oneKey}\right)`;
  return (
    <div class="worked">
      {!useStale() && <Formula of={String.raw`${allKeys} \le ${texOf(settings.risk.value)}`} />}
      <Narration>
        A message of {formatBytes(messageBytes)} is {plural(blocks, 'block')} of{' '}
        {chaskey.blockBytes} bytes. With {plural(keys, 'key')} in use,{' '}
        {messages > 0 ? (
          <>
            Chaskey may tag{' '}
            <strong>
              <Power of={Math.log2(messages)} /> messages
            </strong>{' '}
            under {keys > 1 ? 'each' : 'it'}.
          </>
        ) : (
          'even Chaskey’s first message is too risky.'
        )}
        {rate && messages > 0 && (
          <>
            {' '}
            At {formatTyped(rate)} a second, that takes{' '}
            <strong>{formatDuration(messages / rate)}</strong>.
          </>
        )}
      </Narration>
    </div>
  );
}
