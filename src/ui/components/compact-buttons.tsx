import type { JSX } from 'preact';
import type { Action, TabView } from '../../messaging/view';
import { Button } from './button';
import type { Press } from './notice-card';

export const canCompact = (view: TabView): boolean =>
  view.state === 'ready' && !view.streaming && view.notice?.tone !== 'busy';

const isMainButton = ({ command }: Action): boolean =>
  command.type === 'compact' && !command.site && !command.partial && !command.review;

/** For wherever these buttons show: a notice that only offers to compact would repeat them. */
export const withoutOffer = (view: TabView): TabView =>
  view.state === 'ready' && view.notice?.tone === 'info' && view.notice.actions.some(isMainButton)
    ? { ...view, notice: null }
    : view;

export const CompactButtons = ({ view, press }: { view: TabView; press: Press }): JSX.Element => (
  <>
    <div class="compact row">
      <Button
        // A notice that asks for something holds the main button.
        kind={view.notice?.actions.length ? undefined : 'primary'}
        disabled={!canCompact(view)}
        onClick={press({ type: 'compact' })}
      >
        Compact and continue
      </Button>
      <Button disabled={!canCompact(view)} onClick={press({ type: 'compact', review: true })}>
        Review first
      </Button>
    </div>
    {view.streaming && view.notice?.tone !== 'busy' && (
      <p class="small muted">A reply is still being written. Compact once it ends.</p>
    )}
  </>
);
