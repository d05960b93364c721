import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatCount } from '../../conversation/format';
import type { Chain } from '../../history/chains';
import { titleOf } from '../../history/entry';
import type { Settings } from '../../store/settings';
import { Button } from '../components/button';
import { Card } from '../components/page';
import type { Act } from './actions';
import { ChainCard } from './chain-card';

const CHAINS_A_PAGE = 12;

interface ChainListProps {
  chains: Chain[];
  settings: Settings;
  act: Act;
}

const Empty = ({ isKeeping }: { isKeeping: boolean }): JSX.Element => (
  <Card title="Nothing here yet">
    <p class="muted">
      {isKeeping
        ? 'When you compact a chat, its transcript and seed are kept here, and the new thread can search them. Temporary chats are never kept.'
        : 'Keeping is switched off, so compacted chats are not added.'}
    </p>
  </Card>
);

export function ChainList({ chains, settings, act }: ChainListProps): JSX.Element {
  const [filter, setFilter] = useState('');
  const [shown, setShown] = useState(CHAINS_A_PAGE);
  const list = useRef<HTMLDivElement>(null);
  const sought = filter.trim().toLowerCase();
  const matching = chains.filter(({ entries }) =>
    entries.some((entry) => titleOf(entry).toLowerCase().includes(sought)),
  );

  // The keyboard goes on from the first of the chains that were added.
  useLayoutEffect(() => {
    if (shown === CHAINS_A_PAGE) return;
    list.current?.querySelectorAll('article')[shown - CHAINS_A_PAGE]?.querySelector('button')?.focus();
  }, [shown]);

  function onFilter(text: string): void {
    setFilter(text);
    setShown(CHAINS_A_PAGE);
  }

  return (
    <div class="chains stack" tabIndex={-1} ref={list}>
      {chains.length === 0 ? (
        <Empty isKeeping={settings.keepHistory} />
      ) : (
        <div class="row">
          <input
            type="search"
            class="input grow"
            aria-label="Filter by title"
            placeholder="Filter by title"
            value={filter}
            onInput={(event) => onFilter(event.currentTarget.value)}
          />
          <span class="muted figure" role="status">
            {formatCount(matching.length, 'chain')}
          </span>
        </div>
      )}
      {chains.length > 0 && matching.length === 0 && (
        <p class="muted">No title has those words. Try fewer.</p>
      )}
      {matching.slice(0, shown).map((chain) => (
        <ChainCard
          key={chain.first.id}
          chain={chain}
          days={settings.transcriptDays}
          act={act}
          onDeleted={() => list.current?.focus({ preventScroll: true })}
        />
      ))}
      {matching.length > shown && <Button onClick={() => setShown(shown + CHAINS_A_PAGE)}>Show more</Button>}
    </div>
  );
}
