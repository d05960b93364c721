import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { formatCount } from '../../conversation/format';
import { MOST_MEGABYTES } from '../../history/archive';
import type { Chain } from '../../history/chains';
import { notice } from '../../messaging/notice';
import { askWorker } from '../../messaging/pages';
import { type Settings, saveSettings } from '../../store/settings';
import { Button } from '../components/button';
import { Toggle } from '../components/fields';
import { Card } from '../components/page';
import { type Act, exportEverything, importFile } from './actions';
import { DeleteButton } from './delete-button';
import { formatBytes } from './words';

interface StorageCardProps {
  chains: Chain[];
  settings: Settings;
  act: Act;
}

export function StorageCard({ chains, settings, act }: StorageCardProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const handoffs = chains.reduce((count, chain) => count + chain.entries.length, 0);
  const bytes = chains.reduce((sum, chain) => sum + chain.bytes, 0);

  function onPick(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // So that the same file, once mended, can be picked again.
    input.value = '';
    if (file) act('Nothing was imported', () => importFile(file), 'Importing…');
  }

  const deleteEverything = (): void =>
    act(
      'Not deleted',
      async () => {
        await askWorker('forgetEverything', undefined);
        return notice('success', 'Everything was deleted');
      },
      'Deleting…',
    );

  return (
    <Card title="Kept on this device only">
      <p>
        <strong>{formatBytes(bytes)}</strong> in {formatCount(handoffs, 'hand-off')}
      </p>
      <Toggle
        label="Keep compacted chats"
        hint={
          <>
            A transcript is deleted {formatCount(settings.transcriptDays, 'day')} after its chain was last
            used, unless it is starred. <a href="/options.html">Change the period</a>
          </>
        }
        checked={settings.keepHistory}
        onChange={(keepHistory) => act('Not saved', () => saveSettings({ keepHistory }))}
      />
      <div class="stack">
        <Button disabled={handoffs === 0} onClick={() => act('Not exported', exportEverything, 'Exporting…')}>
          Export everything
        </Button>
        <Button onClick={() => picker.current?.click()}>Import…</Button>
        <input
          type="file"
          accept=".json,application/json"
          hidden
          ref={picker}
          onChange={(event) => onPick(event.currentTarget)}
        />
        <p class="small muted">An import adds to what is here. Files up to {MOST_MEGABYTES} MB.</p>
        <DeleteButton label="Delete everything" question="Delete everything?" onDelete={deleteEverything}>
          This deletes every transcript and seed, starred ones too, with all pins, reviews, cached summaries
          and saved seeds. Your settings stay.
        </DeleteButton>
      </div>
    </Card>
  );
}
