import { formatCount } from '../../conversation/format';
import { asProblem, type ProblemCode } from '../../conversation/problem';
import { type Chain, expiryOf } from '../../history/chains';
import type { Merged } from '../../history/merge';
import { notice } from '../../messaging/notice';
import type { Notice } from '../../messaging/view';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

export function formatBytes(bytes: number): string {
  if (bytes < 999_000) return `${Math.ceil(bytes / 1e3)} kB`;
  return bytes < 999e6 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

export function describeExpiry(chain: Chain, days: number): string {
  const kept = chain.entries.filter(({ transcript }) => transcript === 'kept').length;
  if (kept === 0) return 'No transcript is kept';
  if (chain.starred) return 'Starred: kept until you delete it';
  return `${kept === 1 ? 'Transcript expires' : 'Transcripts expire'} on ${DAY.format(expiryOf(chain, days))}`;
}

const NEXT_STEPS: Partial<Record<ProblemCode, string>> = {
  'unknown-shape': 'Choose a file as “Export everything” saved it.',
  'storage-full': 'Delete some chains or free some disk space, then try again.',
  'not-found': 'The old thread may still be on its site.',
};

export function failureNotice(title: string, error: unknown): Notice {
  const { code, message } = asProblem(error);
  const next = NEXT_STEPS[code] ?? 'Reload this page and try again.';
  return notice('error', title, [message, `Nothing was lost. ${next}`]);
}

export const describeMerge = ({ added, restored, known }: Merged): string =>
  [
    `${formatCount(added, 'hand-off')} added.`,
    restored > 0 && `${formatCount(restored, 'transcript')} restored.`,
    known > 0 && `${formatCount(known, 'hand-off')} already here.`,
  ]
    .filter(Boolean)
    .join(' ');
