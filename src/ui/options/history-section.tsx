import type { JSX } from 'preact';
import { Toggle } from '../components/fields';
import { Card } from '../components/page';
import { NumberField } from './number-field';
import { RANGES, type SectionProps } from './section';

export const HistorySection = ({ settings, save }: SectionProps): JSX.Element => (
  <Card title="History">
    <Toggle
      label="Keep compacted chats"
      hint="On this device only, so that you can search them later. Temporary chats are never kept."
      checked={settings.keepHistory}
      onChange={(keepHistory) => save({ keepHistory })}
    />
    <NumberField
      label="Delete transcripts after"
      hint="Counted from when you last used the chat or a thread that continues it. Starred ones stay."
      unit="days"
      range={RANGES.transcriptDays}
      value={settings.transcriptDays}
      onChange={(transcriptDays) => save({ transcriptDays })}
    />
  </Card>
);
