import type { SummaryJob } from '../types';
import { analyseJob, type Source } from './analysis/source';
import { findNotable, type Notable, signsOf } from './choice/notable';
import { Draft } from './draft';

const HEADING = 'Also said, word for word:';

/** One from each list in turn, so that no list takes all the room. */
function interleave<Item>(lists: Item[][]): Item[] {
  return lists
    .flatMap((list) => list.map((item, rank) => ({ item, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

function inOrderOfLoss(source: Source): Notable[] {
  const shown = signsOf(source.shown);
  const dropped = (items: Notable[]): Notable[] => items.filter(({ sign }) => !shown.has(sign));
  const notable = findNotable(source);
  const rule = dropped(notable.rule);
  const standing = rule.filter((item) => item.passage.rule);
  return [
    ...standing,
    ...interleave([rule.slice(standing.length), dropped(notable.number), dropped(notable.identifier)]),
  ];
}

/** A summary followed by what it dropped and what the user chose to keep, in at most `tokens` more. */
export function restoreDropped(summary: string, job: SummaryJob, tokens: number): string {
  const source = analyseJob(job, summary);
  const before = `${summary}\n\n${HEADING}\n`;
  const limit = job.count(summary) + tokens;
  const draft = new Draft(source, job.count, (text) => limit - job.count(before + text));
  draft.keep(job.keep.filter((text) => !summary.includes(text)));
  draft.takeInTurn(
    inOrderOfLoss(source).map(({ passage }) => [passage]),
    draft.left(),
  );
  const added = draft.finish();
  return added ? before + added : summary;
}
