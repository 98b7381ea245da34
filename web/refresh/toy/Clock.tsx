import './toy.css';
import type { VNode } from 'preact';
import { Figure, Narration } from '../../components/page.js';
import { Player } from '../../components/Player.js';
import { add, logarithm, ORDER } from '../models/toy-curve.js';
import { settings } from '../settings.js';
import { Dial } from './drawings.js';
import { sharingsTable, useSharings, View } from './ToyCurve.js';

export function Clock(): VNode {
  const { hop, seed } = settings;
  const past = useSharings();
  const [before, now] = [past[Math.max(0, hop.value - 1)], past[hop.value]];
  const key = logarithm(add(now.first, now.second));
  const offset = now.offset && <b class="random">{logarithm(now.offset)}</b>;
  const move = (share: 'first' | 'second', sign: string): VNode => (
    <>
      {logarithm(before[share])} {sign} {offset} = <b class="secret">{logarithm(now[share])}</b>
    </>
  );
  return (
    <Figure
      title="Two shares on a clock"
      uses={[seed]}
      model={`Numbers modulo ${ORDER} stand in for a real key.`}
    >
      <Player label="Refresh" setting={hop} last={hop.kind.max} />
      <div class="toy">
        <View title="Shares on a clock" table={() => sharingsTable(past)}>
          <Dial now={now} />
        </View>
        <Narration>
          {offset ? (
            <>
              The device draws R = {offset}.<br />
              S₁ becomes {move('first', '+')}.<br />
              S₂ becomes {move('second', '−')}.<br />
              Modulo {ORDER}, they still add up to K = <b class="secret">{key}</b>.
            </>
          ) : (
            `The key K = ${key} is split into ${logarithm(now.first)} and ${logarithm(now.second)}. Press Step to refresh them.`
          )}
        </Narration>
      </div>
    </Figure>
  );
}
