import { expose } from 'comlink';
import { asProblem, type Problem } from '../../conversation/problem';
import { JOBS, type Jobs } from './jobs';

/** A failure is returned, because a thrown error crosses to another thread without its code. */
export type RunJob = (
  name: keyof Jobs,
  ...args: unknown[]
) => Promise<{ value: unknown } | Pick<Problem, 'code' | 'message'>>;

const runJob: RunJob = async (name, ...args) => {
  try {
    return { value: await Reflect.apply(JOBS[name], JOBS, args) };
  } catch (error) {
    const { code, message } = asProblem(error);
    return { code, message };
  }
};

export const serveJobs = (): void => expose(runJob);
