import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatDate } from '../../conversation/format';
import { describeError } from '../../conversation/problem';
import { askWorker, type SavedSeed } from '../../messaging/pages';
import { SITES } from '../../sites/list';
import { Button } from '../components/button';
import { CopyButton } from '../components/copy-button';
import { Disclosure } from '../components/disclosure';
import { Remark } from '../components/remark';

interface EntryProps {
  seed: SavedSeed;
  onResume(): void;
  onDiscard(): void;
}

function Entry({ seed, onResume, onDiscard }: EntryProps): JSX.Element {
  const [confirming, setConfirming] = useState(false);
  return (
    <li class="stack">
      <div>
        <p class="clip" dir="auto">
          <strong>{seed.title || 'Untitled chat'}</strong>
        </p>
        <p class="small muted">
          For {SITES.find(({ id }) => id === seed.site)?.name ?? seed.site}, {formatDate(seed.createdAt)}
        </p>
      </div>
      {seed.maybeSent && <Remark tone="warning">This may have been sent. Look in your chats first.</Remark>}
      <div class="row small">
        {!seed.maybeSent && <Button onClick={onResume}>Resume</Button>}
        <CopyButton label="Copy" text={seed.text} />
        <Button
          kind={confirming ? 'danger' : undefined}
          aria-live="polite"
          onClick={confirming ? onDiscard : () => setConfirming(true)}
          onBlur={() => setConfirming(false)}
        >
          {confirming ? 'Discard for good?' : 'Discard'}
        </Button>
      </div>
    </li>
  );
}

interface SavedSeedsProps {
  tabId: number;
  open: boolean;
  /** The list is read again when this changes: a hand-off that fails leaves a seed. */
  noticeTitle: string | undefined;
}

export function SavedSeeds({ tabId, open, noticeTitle }: SavedSeedsProps): JSX.Element | null {
  const [seeds, setSeeds] = useState<SavedSeed[]>([]);
  const [failure, setFailure] = useState<string>();

  async function refresh(after?: Promise<void>): Promise<void> {
    try {
      await after;
      setSeeds(await askWorker('savedSeeds', { tabId }));
      setFailure(undefined);
    } catch (error) {
      setFailure(describeError(error));
    }
  }
  useEffect(() => void refresh(), [tabId, noticeTitle]);

  if (seeds.length === 0 && !failure) return null;
  return (
    <Disclosure title="Saved seeds" hint={failure ? 'problem' : `${seeds.length} not sent`} open={open}>
      <div role="alert">
        {failure && <Remark tone="error">{failure} Nothing was lost. Try again.</Remark>}
      </div>
      <p class="small muted">A seed is the first message of a new thread. These are still waiting.</p>
      <ul class="seeds stack">
        {seeds.map((seed) => (
          <Entry
            key={seed.id}
            seed={seed}
            onResume={() => refresh(askWorker('resumeSeed', { id: seed.id, tabId }))}
            onDiscard={() => refresh(askWorker('discardSeed', { id: seed.id }))}
          />
        ))}
      </ul>
    </Disclosure>
  );
}
