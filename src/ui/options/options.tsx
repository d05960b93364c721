import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeError } from '../../conversation/problem';
import { notice } from '../../messaging/notice';
import type { Notice } from '../../messaging/view';
import { type Settings, saveSettings } from '../../store/settings';
import { Outcome } from '../components/outcome';
import { Page } from '../components/page';
import { useSettings } from '../hooks/use-settings';
import { HistorySection } from './history-section';
import { MeterSection } from './meter-section';
import { SeedSection } from './seed-section';
import { ShortcutsSection } from './shortcuts-section';
import { SitesSection } from './sites-section';
import { SummariserSection } from './summariser-section';
import { TimingSection } from './timing-section';

const SAVED_SHOWS_MS = 2500;

export function Options(): JSX.Element {
  const settings = useSettings();
  const [outcome, setOutcome] = useState<Notice | null>(null);

  useEffect(() => {
    if (outcome?.tone !== 'success') return;
    const timer = setTimeout(() => setOutcome(null), SAVED_SHOWS_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  const confirmSaved = (): void => setOutcome(notice('success', 'Saved'));

  async function save(change: Partial<Settings>): Promise<void> {
    try {
      await saveSettings(change);
      confirmSaved();
    } catch (error) {
      const lines = [describeError(error), 'Your earlier settings still apply. Try again.'];
      setOutcome(notice('error', 'Not saved', lines));
    }
  }

  return (
    <Page title="Settings">
      <p class="muted">Changes are saved as you make them, on this device.</p>
      {settings && (
        <>
          <MeterSection settings={settings} save={save} />
          <TimingSection settings={settings} save={save} />
          <SeedSection settings={settings} save={save} />
          <SummariserSection settings={settings} save={save} onEndpointSaved={confirmSaved} />
          <HistorySection settings={settings} save={save} />
          <SitesSection />
          <ShortcutsSection />
        </>
      )}
      <Outcome notice={outcome} onDismiss={() => setOutcome(null)} />
    </Page>
  );
}
