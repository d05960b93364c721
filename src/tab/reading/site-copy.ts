import { asProblem, Problem } from '../../conversation/problem';
import type { Read, ThreadRef } from '../../messaging/schemas';
import { callWorker, type Measured, type OpenedThread } from '../../messaging/worker';
import type { SitePage } from '../../sites/site';
import type { Surroundings } from './surroundings';

/** Ten times the largest threads reported. */
const MOST_MEGABYTES = 200;
/** Another tab or device may have added to a chat that was read this long ago. */
const FRESH_MS = 5 * 60_000;

/** One branch of the site's answer, counted. */
export interface Branch extends OpenedThread {
  read: Read;
}

const rateLimited = (waitMs: number): Problem =>
  new Problem(
    'rate-limited',
    `The site is limiting requests (429), so Carryover waits ${Math.ceil(waitMs / 1000)} s before it asks again.`,
    waitMs,
  );

async function fetchRead(page: SitePage, threadId: string): Promise<Read> {
  const bodies = await page.fetchThread(threadId).catch(async (error: unknown) => {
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

function assertPlausible(turns: Measured[]): void {
  if (turns.length === 0)
    throw new Problem('unknown-shape', "The site's copy of this chat holds no messages.");
  if (isOneSided(turns))
    throw new Problem('unknown-shape', "The site's copy of this chat holds only one side of it.");
}

/** The site's own data for one chat: the tab downloads it, and the worker opens it. */
export class SiteCopy {
  /** Why the last download failed. */
  problem: Problem | null = null;
  readonly #tab: Surroundings;
  readonly #thread: () => ThreadRef;
  #downloadedAt = 0;
  /** Messages that the last download holds on no branch. */
  readonly #absentIds = new Set<string>();

  constructor(tab: Surroundings, thread: () => ThreadRef) {
    this.#tab = tab;
    this.#thread = thread;
  }

  get isFresh(): boolean {
    return Date.now() - this.#downloadedAt <= FRESH_MS;
  }

  get isTooLarge(): boolean {
    return this.problem?.code === 'too-large';
  }

  /** The live branch, or null. `waitMs` is what remains of a pause that the site has asked of every tab. */
  async download(waitMs: number): Promise<Branch | null> {
    const { id } = this.#thread();
    if (id === null || this.isTooLarge) return null;
    // The plan sets the room even of a chat that has to be read from the page.
    const account = this.#tab.account();
    try {
      if (waitMs > 0) throw rateLimited(waitMs);
      const branch = await this.open(await fetchRead(this.#tab.page, id));
      assertPlausible(branch.turns);
      this.#absentIds.clear();
      this.#downloadedAt = Date.now();
      this.problem = null;
      return branch;
    } catch (error) {
      await account;
      this.problem = asProblem(error);
      return null;
    }
  }

  /** Counts with the model that the page shows now. */
  async open(read: Read): Promise<Branch> {
    const account = await this.#tab.account();
    const model = this.#tab.page.selectedModel(account);
    return { ...(await callWorker('openThread', { thread: this.#thread(), read, account, model })), read };
  }

  mayHold(id: string): boolean {
    return !this.#absentIds.has(id);
  }

  /** The site's answer holds every branch, so finding the one through a message costs no request. */
  async branchThrough(read: Read, through: string): Promise<Branch | null> {
    const branch = await this.open({ ...read, through }).catch(() => null);
    if (branch?.turns.some(({ ids }) => ids.includes(through))) return branch;
    this.#absentIds.add(through);
    return null;
  }
}
