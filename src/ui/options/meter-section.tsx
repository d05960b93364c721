import type { JSX } from 'preact';
import { SITES } from '../../sites/list';
import { Toggle } from '../components/fields';
import { Card } from '../components/page';
import { NumberField } from './number-field';
import { RANGES, type SectionProps } from './section';

export const MeterSection = ({ settings, save }: SectionProps): JSX.Element => (
  <Card title="Meter">
    <Toggle
      label="Show the meter in chats"
      hint="It sits beside the message box. The toolbar icon works either way."
      checked={settings.showMeter}
      onChange={(showMeter) => save({ showMeter })}
    />
    {SITES.map(({ id, name }, index) => {
      const { [id]: cap = null, ...others } = settings.caps;
      return (
        <NumberField
          key={id}
          label={`Cap for ${name}`}
          hint={index === 0 && 'Count a chat as full at this size, if its model holds more.'}
          unit="tokens"
          range={RANGES.cap}
          value={cap}
          onChange={(tokens) => save({ caps: { ...others, [id]: tokens } })}
          empty={{ means: 'No cap', onChoose: () => save({ caps: others }) }}
        />
      );
    })}
  </Card>
);
