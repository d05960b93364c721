import type { SummaryJob } from '../types';
import { analyseJob } from './analysis/source';
import { type Dropped, findDropped } from './choice/dropped';
import { Draft } from './draft';

const HEADING = 'Also said, word for word:';

/** One from each list in turn, so that no list takes all the room. */
function interleave<Item>(lists: Item[][]): Item[] {
  return lists
    .flatMap((list) => list.map((item, rank) => ({ item, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

function inOrderOfLoss({ rule, identifier, number }: ReturnType<typeof findDropped>): Dropped[] {
  const standing = rule.filter((item) => item.passage.rule);
  return [...standing, ...interleave([rule.slice(standing.length), number, identifier])];
}

/** A summary followed by what it dropped and what the user chose to keep, in at most `tokens` more. */
export function restoreDropped(summary: string, job: SummaryJob, tokens: number): string {
  const source = analyseJob(job, summary);
  const before = `${summary}\n\n${HEADING}\n`;
  const limit = job.count(summary) + tokens;
  const draft = new Draft(source, job.count, (text) => limit - job.count(before + text));
  draft.keep(job.keep.filter((text) => !summary.includes(text)));
  draft.takeInTurn(
    inOrderOfLoss(findDropped(source)).map(({ passage }) => [passage]),
    draft.left(),
  );
  const added = draft.finish();
  return added ? before + added : summary;
}
