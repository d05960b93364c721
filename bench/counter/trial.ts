import type { Family } from '../../src/tokens/family';

export type Count = (text: string, family: Family) => number;

/** What each file in `contenders/` exports. `read` gives a file that was put beside the bundle. */
export type Load = (read: (name: string) => Promise<ArrayBuffer>) => Promise<Count>;

export interface Job {
  /** Counted one after the other, and timed apart. */
  first: string[];
  second: string[];
  family: Family;
}

export interface Trial {
  /** From starting the worker or the import to the first count. */
  coldMs: number;
  /** Includes the engine's compiling of the counter. */
  firstMs: number;
  secondMs: number;
  tokens: number;
  /** Heap and buffers after the job and a collection. */
  memoryBytes: number;
}

/** Runs each job in a fresh process or worker. A trial is undefined when it was cut off. */
export interface Runtime {
  trial(job: Job, cutOffMs: number): Promise<Trial | undefined>;
  close(): Promise<void>;
}

export const CUT_OFF_MS = 10_000;
export const FIRST_TEXT = 'How full is this chat?';

export function timeJob(count: Count, job: Job): Pick<Trial, 'firstMs' | 'secondMs' | 'tokens'> {
  let tokens = 0;
  function time(texts: string[]): number {
    const start = performance.now();
    for (const text of texts) tokens += count(text, job.family);
    return performance.now() - start;
  }
  return { firstMs: time(job.first), secondMs: time(job.second), tokens };
}
