/** The MACs' bounds: one curve, then two, then all seven. */
import { bounds, type MacBound } from 'cofferdam/bounds';
import type { VNode } from 'preact';
import { Chart, type Rule } from '../components/Chart.js';
import { Controls, Slider, Toggle } from '../components/controls.js';
import { Figure } from '../components/page.js';
import { AttemptsSlider, KeysSlider, LengthSlider, RiskSlider } from './controls.js';
import {
  chosenUsage,
  colourOf,
  curveOf,
  macs,
  messagesAllowed,
  nameOf,
  oddsAxis,
  queriesAxis,
  usageSettings,
} from './macs.js';
import { settings } from './settings.js';
import { Worked } from './Worked.js';

interface Props {
  title: string;
  of: MacBound[];
  height: number;
  rules?: Rule[];
}

function Curves({ title, of, height, rules = [] }: Props): VNode {
  const usage = chosenUsage();
  return (
    <Chart
      title={title}
      height={height}
      x={queriesAxis}
      y={{ ...oddsAxis(usage.keys), domain: [-128, 0] }}
      series={of.map((mac) => ({
        name: nameOf(mac),
        colour: colourOf(mac),
        points: curveOf(mac, usage),
      }))}
      rules={[{ label: 'Acceptable risk', y: Math.log2(settings.risk.value) }, ...rules]}
    />
  );
}

export function OneCurve(): VNode {
  const limit = messagesAllowed(bounds.chaskey, chosenUsage(), settings.risk.value);
  return (
    <Figure
      title="One Chaskey key, as it ages"
      uses={usageSettings}
      caption="Lower is safer. At the top of the chart the bound is 1, and the proof promises nothing."
    >
      <Curves
        title="Chaskey’s bound"
        of={[bounds.chaskey]}
        height={220}
        rules={limit > 0 ? [{ label: 'Replace the key', x: Math.log2(limit) }] : []}
      />
      <Controls>
        <LengthSlider />
        <RiskSlider />
      </Controls>
      <Worked />
    </Figure>
  );
}

function RepeatToggle({ hint }: { hint: string }): VNode {
  return (
    <Toggle
      label="Nonces repeat"
      setting={settings.repeat}
      hint={settings.repeat.value ? hint : 'As when a reset clears the counter'}
    />
  );
}

export function TwoCurves(): VNode {
  return (
    <Figure
      title="MAC611 beside Chaskey"
      uses={usageSettings}
      caption="MAC611 starts higher, and lasts longer. Each attempt at a forgery lifts its flat part. Its line ends at 2⁶⁴ messages, where its 8-byte nonces run out."
    >
      <Curves title="Two bounds" of={[bounds.mac611, bounds.chaskey]} height={220} />
      <Controls>
        <AttemptsSlider />
        <RepeatToggle hint="MAC611’s line now climbs from the start" />
      </Controls>
    </Figure>
  );
}

export function MacCurves(): VNode {
  return (
    <Figure
      title="Seven MACs, as one key ages"
      caption="Every bound leaves out attacks on the cipher inside. EliMAC’s is marked heuristic: it is our reconstruction from its designers’ slides, and not their theorem."
    >
      <Curves title="Forgery bounds" of={macs} height={360} />
      <Controls>
        <LengthSlider />
        <AttemptsSlider />
        <KeysSlider />
        <RiskSlider />
        <Slider
          label="Tag length in bytes"
          setting={settings.tag}
          hint="MAC611’s is always 8, and Poly1305’s 16"
        />
      </Controls>
      <Controls>
        <RepeatToggle hint="GMAC and Poly1305 now give their hash keys away" />
        <Toggle
          label="As printed"
          setting={settings.printed}
          hint="The MAC611 paper’s Figure 2, uncorrected"
        />
      </Controls>
    </Figure>
  );
}
