import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Chain } from '../../history/chains';
import { announceChange, watchChanges } from '../../history/changes';
import { listChains } from '../../history/library';
import { notice } from '../../messaging/notice';
import type { Notice } from '../../messaging/view';
import { loadSettings, type Settings, watchSettings } from '../../store/settings';
import { Callout } from '../components/notice-card';
import { Outcome } from '../components/outcome';
import { Page } from '../components/page';
import { useReturn } from '../hooks/use-return';
import type { Act } from './actions';
import { ChainList } from './chain-list';
import { StorageCard } from './storage-card';
import { failureNotice } from './words';
import './history.css';

export function History(): JSX.Element {
  const [[chains, settings] = [], setStored] = useState<[Chain[], Settings]>();
  const [outcome, setOutcome] = useState<Notice | null>(null);

  const refresh = (): Promise<void> =>
    Promise.all([listChains(), loadSettings()]).then(setStored, (error) =>
      setOutcome(failureNotice('The history could not be read', error)),
    );

  useLayoutEffect(() => {
    void refresh();
    const stops = [watchChanges(refresh), watchSettings(refresh)];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  // Transcripts expire with nobody to announce it.
  useReturn(refresh);

  const act: Act = async (failure, action, busy = 'Saving…') => {
    const progress = notice('busy', busy);
    setOutcome(progress);
    const result = await action().catch((error) => failureNotice(failure, error));
    await refresh();
    setOutcome((shown) => result ?? (shown === progress ? null : shown));
    announceChange();
  };

  return (
    <Page title="History" wide>
      <p class="muted">Each move to a new thread is a hand-off. Those that follow each other form a chain.</p>
      {chains && settings ? (
        <div class="history">
          <ChainList chains={chains} settings={settings} act={act} />
          <StorageCard chains={chains} settings={settings} act={act} />
        </div>
      ) : (
        !outcome && (
          <div class="late">
            <Callout tone="busy" title="Reading the history…" />
          </div>
        )
      )}
      <Outcome notice={outcome} onDismiss={() => setOutcome(null)} />
    </Page>
  );
}
