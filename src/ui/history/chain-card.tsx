import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { formatCount } from '../../conversation/format';
import type { Chain } from '../../history/chains';
import { titleOf } from '../../history/entry';
import { setStarred } from '../../history/library';
import { notice } from '../../messaging/notice';
import { askWorker } from '../../messaging/pages';
import { Button } from '../components/button';
import { Icon } from '../components/icon';
import type { Act } from './actions';
import { DeleteButton } from './delete-button';
import { HandoffRow } from './handoff-row';
import { describeExpiry, formatBytes } from './words';

const LATEST_SHOWN = 4;

interface ChainCardProps {
  chain: Chain;
  days: number;
  act: Act;
  onDeleted(): void;
}

export function ChainCard({ chain, days, act, onDeleted }: ChainCardProps): JSX.Element {
  const { entries, first, starred } = chain;
  const id = useId();
  const [isUnfolded, setUnfolded] = useState(false);
  const earlier = entries.length - LATEST_SHOWN;
  const remove = (): void =>
    act(
      'Not deleted',
      async () => {
        await askWorker('forgetChain', { id: first.id });
        onDeleted();
        return notice('success', 'Deleted', [titleOf(first)]);
      },
      'Deleting…',
    );

  return (
    <article class="card chain stack" aria-labelledby={id}>
      <div class="chain-title">
        <div class="grow">
          <h2 id={id}>
            <bdi>{titleOf(first)}</bdi>
          </h2>
          <p class="small muted">
            {formatCount(entries.length, 'hand-off')} · {formatBytes(chain.bytes)} ·{' '}
            {describeExpiry(chain, days)}
          </p>
        </div>
        <div class="row">
          <Button
            class="star"
            aria-pressed={starred}
            aria-describedby={id}
            onClick={() => act('Not saved', () => setStarred(first.id, !starred))}
          >
            <Icon name="star" />
            Star
          </Button>
          <DeleteButton
            label="Delete"
            describedBy={id}
            question={`Delete “${titleOf(first)}”?`}
            onDelete={remove}
          >
            This deletes the chain’s transcripts and seeds, the pins and reviews of its old threads, and
            cached summaries.
          </DeleteButton>
        </div>
      </div>
      {earlier > 0 && (
        <p class="small">
          <button
            type="button"
            class="link"
            aria-expanded={isUnfolded}
            onClick={() => setUnfolded(!isUnfolded)}
          >
            {isUnfolded ? 'Hide' : 'Show'} {formatCount(earlier, 'earlier hand-off')}
          </button>
        </p>
      )}
      <ol>
        {(isUnfolded ? entries : entries.slice(-LATEST_SHOWN)).map((entry) => (
          <HandoffRow key={entry.id} entry={entry} isAlone={entries.length === 1} act={act} />
        ))}
      </ol>
    </article>
  );
}
