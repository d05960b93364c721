import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { describeError } from '../../conversation/problem';
import type { Chain } from '../../history/chains';
import { listChains } from '../../history/library';
import { notice } from '../../messaging/notice';
import type { Notice } from '../../messaging/view';
import { loadSettings, type Settings, watchSettings } from '../../store/settings';
import { Outcome } from '../components/outcome';
import { Page } from '../components/page';
import type { Act } from './actions';
import { ChainList } from './chain-list';
import { StorageCard } from './storage-card';
import './history.css';

export function History(): JSX.Element {
  const [[chains, settings] = [], setStored] = useState<[Chain[], Settings]>();
  const [outcome, setOutcome] = useState<Notice | null>(null);

  const refresh = (): Promise<void> =>
    Promise.all([listChains(), loadSettings()]).then(setStored, (error) =>
      setOutcome(notice('error', 'The history could not be read', [describeError(error)])),
    );

  useLayoutEffect(() => {
    void refresh();
    // Hand-offs happen in other tabs.
    addEventListener('focus', refresh);
    const stop = watchSettings(refresh);
    return () => {
      removeEventListener('focus', refresh);
      stop();
    };
  }, []);

  const act: Act = async (failure, action, busy) => {
    setOutcome(busy ? notice('busy', busy) : null);
    const result = await action().catch((error) => notice('error', failure, [describeError(error)]));
    await refresh();
    if (result) setOutcome(result);
  };

  return (
    <Page title="History" wide>
      {chains && settings && (
        <div class="history">
          <StorageCard chains={chains} settings={settings} act={act} />
          <ChainList chains={chains} settings={settings} act={act} />
        </div>
      )}
      <Outcome notice={outcome} onDismiss={() => setOutcome(null)} />
    </Page>
  );
}
