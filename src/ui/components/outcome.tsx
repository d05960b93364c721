import type { JSX } from 'preact';
import type { Notice } from '../../messaging/view';
import { NoticeCard } from './notice-card';
import './outcome.css';

/** What became of the user's last action, in the corner of a full-tab page. */
export const Outcome = ({ notice, onDismiss }: { notice: Notice | null; onDismiss(): void }): JSX.Element => (
  <div class="outcome" role="status">
    {notice && (
      <div class={notice.tone === 'busy' ? 'late' : undefined}>
        <NoticeCard notice={notice} press={() => onDismiss} />
      </div>
    )}
  </div>
);
