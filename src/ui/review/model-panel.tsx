import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatCount } from '../../conversation/format';
import type { Choices } from '../../handoff/review';
import { SITE_CAUTION } from '../../summarisers/model';
import { Button } from '../components/button';
import { Callout } from '../components/notice-card';
import { Remark } from '../components/remark';
import { MANY_MESSAGES, type Offer, type Progress, type Writing } from './writing';

function describeCost({ writer, messages }: Offer): string {
  if (messages === 0) return `${writer.name} has written this summary already, so nothing is sent.`;
  const count = `${messages > 1 ? 'up to ' : ''}${formatCount(messages, 'message')}`;
  const where = writer.model.isOnPage ? `, ${messages > 1 ? 'each ' : ''}in a temporary chat` : '';
  return `Asking ${writer.name} takes ${count}${where}.`;
}

const Terms = ({ offer }: { offer: Offer }): JSX.Element => (
  <>
    <p>{describeCost(offer)}</p>
    {offer.messages > MANY_MESSAGES && (
      <p class="muted">
        If the digest shrinks the chat first it takes one, and the model sees only what that keeps.
      </p>
    )}
    {offer.caution === 'first-use' && <Remark tone="warning">{SITE_CAUTION}</Remark>}
    {offer.caution === 'private-chat' && (
      <Remark tone="warning">This chat is private, and that server is not on this device.</Remark>
    )}
  </>
);

const Working = ({ progress, onCancel }: { progress: Progress; onCancel(): void }): JSX.Element => (
  <Callout tone="busy" title={`Asking ${progress.name}`}>
    {progress.message > 0 && progress.messages > 1 && (
      <p>
        Message {progress.message} of up to {Math.max(progress.message, progress.messages)}. Finished parts
        are kept.
      </p>
    )}
    <p class="muted" aria-live="off">
      {progress.activity}
    </p>
    <div class="row">
      <Button onClick={onCancel}>Cancel</Button>
      <span class="small muted">Keep this page open.</span>
    </div>
  </Callout>
);

interface ModelPanelProps {
  writing: Writing;
  onWrite(summary: Choices['summary']): void;
  /** The offer is out of date, or has been taken. */
  isStale?: boolean;
  isTaken?: boolean;
  /** More buttons. */
  children?: ComponentChildren;
}

/** What a model would cost, its progress, or why it failed. */
export function ModelPanel({ writing, onWrite, isStale, isTaken, children }: ModelPanelProps): JSX.Element {
  const progress = writing.progress.value;
  const offer = isTaken ? null : writing.offer.value;
  const trouble = writing.failure.value ?? writing.obstacle.value;
  const verb = offer?.caution ? 'Agree and ask' : 'Ask';

  // The button that was pressed has gone, and the keyboard would start again from the top of the page.
  const panel = useRef<HTMLDivElement>(null);
  const hasRun = useRef(false);
  useLayoutEffect(() => {
    hasRun.current ||= progress !== null;
    if (hasRun.current && document.activeElement === document.body)
      panel.current?.focus({ preventScroll: true });
  }, [progress === null, isTaken]);

  return (
    <div class="stack model-panel" ref={panel} tabIndex={-1}>
      <div role="status">
        {progress && <Working progress={progress} onCancel={() => writing.cancel()} />}
        {!progress && trouble && (
          <Callout tone="error" title="The model wrote no summary">
            <p>{trouble}</p>
            <p>Nothing was lost: the chat is unchanged.</p>
          </Callout>
        )}
      </div>
      {!progress && offer && <Terms offer={offer} />}
      {!progress && (
        <div class="row">
          {offer && (
            <Button disabled={isStale} onClick={() => onWrite('model')}>
              {writing.failure.value && offer.messages <= MANY_MESSAGES
                ? 'Try again'
                : offer.messages > 0
                  ? `${verb} the model`
                  : 'Use its summary'}
            </Button>
          )}
          {offer && offer.messages > MANY_MESSAGES && (
            <Button disabled={isStale} onClick={() => onWrite('shrunk')}>
              {offer.caution ? 'Agree, shrink and ask once' : 'Shrink and ask once'}
            </Button>
          )}
          {children}
          {trouble && (
            <a href="/options.html" target="_blank" rel="noopener">
              Change the summariser
            </a>
          )}
        </div>
      )}
    </div>
  );
}
