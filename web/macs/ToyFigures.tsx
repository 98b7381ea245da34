import type { VNode } from 'preact';
import { Controls, Field, Slider } from '../components/controls.js';
import { Drawing, Key, type Draw } from '../components/Drawing.js';
import { Figure, Narration } from '../components/page.js';
import { formatList, plural } from '../lib/format.js';
import { range } from '../lib/range.js';
import { Arrow, Box, Gate } from './blocks.js';
import { settings } from './settings.js';
import { collidingKeys, PRIME, sumsOf } from './toy-hash.js';

const model = `MAC611’s hash, with the prime ${PRIME} in place of one of 61 bits.`;

export function ToyHash(): VNode {
  const [words, h] = [settings.words.value, settings.h.value];
  const sums = sumsOf(words, h);
  const draw: Draw = (width) => {
    const pitch = (width - 14) / words.length;
    const content = (
      <g font-size={15}>
        <text y={105} fill="var(--ink)">
          0
        </text>
        {words.map((word, i) => {
          const [start, plus, times, sum] = [0, 0.17, 0.48, 0.83].map(
            (at) => 14 + (i + at) * pitch,
          );
          return (
            <g key={i}>
              <Arrow from={[start - (i ? 0.17 * pitch - 17 : 0), 100]} to={[sum - 17, 100]} />
              <Arrow from={[plus, 40]} to={[plus, 88]} />
              <Arrow from={[times, 60]} to={[times, 88]} />
              <Box x={plus} y={22} width={42} colour="public" label={String(word)} />
              <text x={times} y={55} text-anchor="middle" font-weight="600" fill="var(--secret)">
                {h}
              </text>
              <Gate x={plus} y={100} sign="+" />
              <Gate x={times} y={100} sign="×" />
              <Box x={sum} y={100} width={34} colour="secret" label={String(sums[i])} />
            </g>
          );
        })}
      </g>
    );
    return { height: 124, content };
  };
  return (
    <Figure title="A hash modulo 101" model={model}>
      <Controls>
        <Field label="Three words" setting={settings.words} hint="Each from 0 to 100" />
        <Slider label="The secret, h" setting={settings.h} />
      </Controls>
      <Drawing
        title="The toy hash"
        draw={draw}
        table={[['Word', 'Sum'], ...words.map((word, i) => [word, sums[i]])]}
      />
      <Narration>
        {words.map((word, i) => (
          <span key={i} class="working">
            ({i ? sums[i - 1] : 0} + <b class="public">{word}</b>) × <b class="secret">{h}</b> ={' '}
            {((i ? sums[i - 1] : 0) + word) * h}, which leaves {sums[i]}.
          </span>
        ))}
        The hash is <strong>{sums.at(-1)}</strong>.
      </Narration>
    </Figure>
  );
}

export function ToyCollisions(): VNode {
  const colliding = collidingKeys(settings.words.value, settings.other.value);
  const keys = range(0, PRIME - 1);
  const draw: Draw = (width) => {
    const columns = width < 520 ? 11 : 21;
    const pitch = width / columns;
    const content = keys.map((h) => {
      const [x, y, hit] = [
        (h % columns) * pitch,
        Math.floor(h / columns) * 30,
        colliding.includes(h),
      ];
      return (
        <g key={h} transform={`translate(${x} ${y})`} font-size={13}>
          <rect
            width={pitch - 3}
            height={27}
            rx={5}
            fill={hit ? 'var(--attack)' : 'var(--sunken)'}
          />
          <text
            x={pitch / 2 - 1.5}
            y={18}
            text-anchor="middle"
            fill={hit ? 'var(--surface)' : 'var(--muted)'}
          >
            {h}
          </text>
        </g>
      );
    });
    return { height: 30 * Math.ceil(PRIME / columns), content };
  };
  return (
    <Figure title="Two messages, under every secret" model={model}>
      <Controls>
        <Field label="The sender’s words" setting={settings.words} />
        <Field label="The forger’s words" setting={settings.other} />
      </Controls>
      <Drawing
        title="Secrets that collide"
        draw={draw}
        table={[['h', 'Collides'], ...keys.map((h) => [h, Number(colliding.includes(h))])]}
      >
        <Key label="A value of h under which the two hashes are equal">
          <rect x={-8} y={-7} width={16} height={14} rx={3} fill="var(--attack)" />
        </Key>
      </Drawing>
      <Narration>
        {colliding.length === PRIME
          ? 'These are the same message, so this would be no forgery.'
          : `They collide for ${plural(colliding.length, 'secret')} of ${PRIME}: h = ${formatList(colliding)}. Try to find words that do better than three.`}
      </Narration>
    </Figure>
  );
}
