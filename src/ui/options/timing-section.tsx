import type { JSX } from 'preact';
import { Toggle } from '../components/fields';
import { Card } from '../components/page';
import { NumberField } from './number-field';
import { RANGES, type SectionProps } from './section';

export const TimingSection = ({ settings, save }: SectionProps): JSX.Element => (
  <Card title="When to compact">
    <NumberField
      label="Prepare a summary at"
      hint="Made on this device, so that compacting is immediate. It spends no quota."
      unit="% full"
      range={RANGES.preparePercent}
      value={settings.preparePercent}
      onChange={(preparePercent) => save({ preparePercent })}
    />
    <NumberField
      label="Offer to compact at"
      hint="The offer comes once, and does not interrupt you."
      unit="% full"
      range={RANGES.offerPercent}
      value={settings.offerPercent}
      onChange={(offerPercent) => save({ offerPercent })}
    />
    <NumberField
      label="Also offer after"
      hint="A very long page gets slow even when the model has room."
      unit="turns"
      range={RANGES.offerTurns}
      value={settings.offerTurns}
      onChange={(offerTurns) => save({ offerTurns })}
    />
    <Toggle
      label="Compact automatically"
      hint={
        <>
          In place of the offer, Carryover <strong>opens a new thread without asking</strong>. If the site
          refuses a message for length, it <strong>sends that message again</strong> in a new thread, also
          without asking.
        </>
      }
      checked={settings.automatic}
      onChange={(automatic) => save({ automatic })}
    />
  </Card>
);
