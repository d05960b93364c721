import type { JSX } from 'preact';
import { formatCount } from '../../conversation/format';
import type { EarlierThread } from '../../messaging/recall';
import type { SearchReport } from '../../recall/search-thread';
import { Failure, Message } from './message';

const Indexing = ({ percent }: { percent: number }): JSX.Element => (
  <Message title="Reading the earlier threads…" class="late">
    <div
      class="progress"
      role="progressbar"
      aria-label="Reading the earlier threads"
      {...(percent > 0 && { 'aria-valuenow': percent, style: { backgroundSize: `${percent}%` } })}
    />
    <p>You can start typing.</p>
  </Message>
);

interface NoHitsProps {
  report: SearchReport;
  threads: EarlierThread[] | undefined;
}

export function NoHits({ report, threads = [] }: NoHitsProps): JSX.Element {
  if (report.kind === 'failed') return <Failure title="The search failed" cause={report.message} />;
  if (report.kind === 'indexing') return <Indexing percent={Math.round(100 * report.share)} />;
  if (report.kind === 'found' && report.query.trim()) {
    return <Message title="Nothing found">Try other words, or fewer.</Message>;
  }
  const kept = threads.filter(({ transcript }) => transcript).length;
  return (
    <Message title={`${formatCount(kept, 'earlier thread')} to search`}>
      <p>Type a question, a few words or a name from the code. The site sees nothing until you insert it.</p>
      {kept < threads.length && (
        <p>Not kept, and so left out: {formatCount(threads.length - kept, 'thread')}.</p>
      )}
    </Message>
  );
}
