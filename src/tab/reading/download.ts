import { Problem } from '../../conversation/problem';
import type { Read, ThreadRef } from '../../messaging/schemas';
import { callWorker, type Measured } from '../../messaging/worker';
import type { SitePage } from '../../sites/site';

/** Ten times the largest threads reported. */
const MOST_MEGABYTES = 200;

const rateLimited = (waitMs: number): Problem =>
  new Problem(
    'rate-limited',
    `The site is limiting requests (429), so Carryover waits ${Math.ceil(waitMs / 1000)} s before it asks again.`,
    waitMs,
  );

/** One read of the site's own data, unless the site has asked any tab to wait. */
export async function download(page: SitePage, thread: ThreadRef & { id: string }): Promise<Read> {
  const { waitMs } = await callWorker('recallThread', thread);
  if (waitMs > 0) throw rateLimited(waitMs);
  const bodies = await page.fetchThread(thread.id).catch(async (error: unknown) => {
    if (!(error instanceof Problem) || error.code !== 'rate-limited') throw error;
    throw rateLimited(await callWorker('pauseReading', { ms: error.retryAfterMs }));
  });
  if (bodies.reduce((bytes, body) => bytes + body.size, 0) > MOST_MEGABYTES * 1e6) {
    throw new Problem('too-large', `This chat is over ${MOST_MEGABYTES} MB, the most that Carryover reads.`);
  }
  return { id: crypto.randomUUID(), bodies };
}

/** A reader that finds only one speaker has missed the other. */
export const isOneSided = (turns: Pick<Measured, 'role'>[]): boolean =>
  turns.length > 1 && turns.every(({ role }) => role === turns[0]?.role);

export function assertPlausible(turns: Measured[]): void {
  if (turns.length === 0)
    throw new Problem('unknown-shape', "The site's copy of this chat holds no messages.");
  if (isOneSided(turns))
    throw new Problem('unknown-shape', "The site's copy of this chat holds only one side of it.");
}
