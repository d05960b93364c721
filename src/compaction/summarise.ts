import { mendFences } from '../conversation/blocks';
import { hashOf } from '../conversation/hash';
import type { SourceTurn, Summariser, SummaryCache, SummaryJob } from './types';

export interface Summary {
  text: string;
  from: 'written' | 'cached';
}

/** SHA-256 of all that decides a summary. The source's size stands for the tokenizer. */
function cacheKey(job: SummaryJob, context: unknown[]): Promise<string> {
  const content = (turns: SourceTurn[]) => turns.map(({ role, text, cutFrom }) => [role, text, cutFrom]);
  const zones = [job.turns, job.frozen, job.active].map(content);
  return hashOf([context, job.budget, job.focus, job.keep, job.previous, zones]);
}

/** The cache only saves time, so its failures are not the compaction's. */
async function quietly<Result>(useCache: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await useCache();
  } catch {
    return undefined;
  }
}

/** A summary that is not empty, fits its budget and is smaller than its source. Throws otherwise. */
export async function summarise(
  job: SummaryJob,
  { template, sourceTokens }: { template: string; sourceTokens: number },
  summariser: Summariser,
  cache: SummaryCache,
): Promise<Summary> {
  const faultOf = (text: string): string | undefined => {
    if (!text) return 'The summary came back empty.';
    const tokens = job.count(text);
    if (tokens >= sourceTokens) return 'The summary was no smaller than the turns it stands for.';
    if (tokens > job.budget) return 'The summary was too long for the seed.';
    return undefined;
  };

  const key = await cacheKey(job, [summariser.id, template, sourceTokens]);
  const cached = await quietly(() => cache.get(key));
  if (cached && !faultOf(cached)) return { text: cached, from: 'cached' };

  const text = mendFences((await summariser.summarise(job)).trim());
  const fault = faultOf(text);
  if (fault) throw new Error(fault);
  await quietly(() => cache.put(key, text));
  return { text, from: 'written' };
}
