import type { CountTokens } from '../tokens/family';
import { compact } from './compact';
import type { Compaction, SeedRequest, SummaryCache, SummaryJob } from './types';

export const NO_CACHE: SummaryCache = { get: async () => undefined, put: async () => {} };

export interface Rehearsal {
  /** What a summariser would be asked. Undefined where it would not be. */
  job: SummaryJob | undefined;
  result: Compaction;
}

/** Shares out the chat without writing a summary. */
export async function rehearse(request: SeedRequest, count: CountTokens): Promise<Rehearsal> {
  let job: SummaryJob | undefined;
  const summarise = async (given: SummaryJob): Promise<string> => {
    job = given;
    return '…';
  };
  const result = await compact(request, count, { id: '', summarise }, NO_CACHE);
  return { job, result };
}
