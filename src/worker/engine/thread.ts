import { wrap } from 'comlink';
import { Problem } from '../../conversation/problem';
import { whenStarted } from '../../platform/thread';
import type { Jobs } from './jobs';
import type { RunJob } from './serve';

/** Each job by its name, run in a web worker that starts on first use and ends with the background page. */
export function jobsInThread(): Jobs {
  let starting: Promise<{ run: RunJob }> | undefined;

  function start(): Promise<{ run: RunJob }> {
    const thread = new Worker('/engine.js');
    const run = wrap<RunJob>(thread) as RunJob;
    return whenStarted(thread, run('warmUp')).then(
      () => ({ run }),
      (error: unknown) => {
        starting = undefined;
        throw error;
      },
    );
  }

  async function call(name: keyof Jobs, args: unknown[]): Promise<unknown> {
    starting ??= start();
    const answer = await (await starting).run(name, ...args);
    if ('value' in answer) return answer.value;
    throw new Problem(answer.code, answer.message);
  }

  return new Proxy({} as Jobs, {
    get:
      (_jobs, name: keyof Jobs) =>
      (...args: unknown[]) =>
        call(name, args),
  });
}
