import { compactPrepared } from './compact';
import type { Compaction, SummaryCache, SummaryJob } from './types';
import type { Work } from './work';

export const NO_CACHE: SummaryCache = { get: async () => undefined, put: async () => {} };

export interface Rehearsal {
  /** What a summariser would be asked. Undefined where it would not be. */
  job: SummaryJob | undefined;
  result: Compaction;
}

/** Shares out the chat without writing a summary. */
export async function rehearse(work: Work): Promise<Rehearsal> {
  let job: SummaryJob | undefined;
  const summarise = async (given: SummaryJob): Promise<string> => {
    job = given;
    return '…';
  };
  const result = await compactPrepared(work, { id: '', summarise }, NO_CACHE);
  return { job, result };
}
