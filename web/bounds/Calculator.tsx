import type { MacBound } from 'cofferdam/bounds';
import type { ComponentChildren, VNode } from 'preact';
import { Controls, Field, Toggle } from '../components/controls.js';
import { Figure, Power, Table, Verdict } from '../components/page.js';
import { formatDuration, formatNumber } from '../lib/format.js';
import { AttemptsSlider, KeysSlider, LengthSlider, RiskSlider } from './controls.js';
import {
  chosenUsage,
  isBroken,
  log2Odds,
  macs,
  messagesAllowed,
  nameOf,
  usageSettings,
  type Usage,
} from './macs.js';
import { settings } from './settings.js';
import { Worked } from './Worked.js';

export function Calculator(): VNode {
  const usage = chosenUsage();
  const kind = usage.printed ? 'the bounds as printed, errors included' : 'the corrected bounds';
  return (
    <Figure
      title="When to rekey"
      uses={usageSettings}
      caption={`This uses ${kind}, and tags of ${settings.tag.value} bytes where a MAC allows the choice. Both are set under the seven curves.`}
    >
      <Controls>
        <Field label="Messages a second" setting={settings.rate} hint="Under each key" />
        <LengthSlider />
        <RiskSlider />
        <AttemptsSlider />
        <KeysSlider />
        <Toggle label="Nonces repeat" setting={settings.repeat} />
      </Controls>
      <Table
        label="Key lifetimes"
        head={['MAC', 'Messages for each key', 'Rekey after']}
        rows={macs.map((mac) => [nameOf(mac), ...lifetimeOf(mac, usage)])}
      />
      <Worked rate={settings.rate.value} />
    </Figure>
  );
}

function lifetimeOf(mac: MacBound, usage: Usage): ComponentChildren[] {
  const messages = messagesAllowed(mac, usage, settings.risk.value);
  if (messages > 0) {
    return [
      messages < 1e7 ? formatNumber(messages) : <Power of={Math.log2(messages)} />,
      formatDuration(messages / settings.rate.value),
    ];
  }
  const reason = isBroken(mac, usage) ? (
    'One repeated nonce gives the hash key away'
  ) : (
    <>
      The bound starts at <Power of={log2Odds(mac, usage, 1)} />
    </>
  );
  return [
    <Verdict key="none" good={false}>
      None
    </Verdict>,
    reason,
  ];
}
