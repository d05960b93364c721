import pLimit from 'p-limit';
import { lettersOf } from '../conversation/gist';
import { hashOf } from '../conversation/hash';
import {
  advanced,
  composedText,
  type Handoff,
  isSpent,
  type JobStore,
  mayBeSent,
  type Order,
  type Progress,
  paragraphs,
  type ThreadAddress,
} from './job';

/** The browser, as far as a hand-off needs it. */
export interface HandoffPorts {
  jobs: JobStore;
  /** Job ids to tab ids. They must not outlive the browser session, since tab ids are reused. */
  owners: {
    entries(): Promise<[string, number][]>;
    put(id: string, tabId: number): Promise<void>;
    delete(id: string): Promise<void>;
  };
  openTab(job: Handoff, besideTabId: number): Promise<number>;
  /** Whether the tab is open and still on the job's site. */
  isOpen(job: Handoff, tabId: number): Promise<boolean>;
  showTab(tabId: number): Promise<void>;
  onLinked(job: Handoff, thread: ThreadAddress): Promise<void>;
}

/** The same chat in a private window or another container is another job, with its own storage and tab. */
async function idOf({ from, site, target, seed, message, incognito, cookieStoreId }: Order): Promise<string> {
  return (await hashOf([from.key, site, target, seed, message, incognito, cookieStoreId])).slice(0, 32);
}

/**
 * Takes seeds to new threads: saved → opened → inserted → verified → sent → linked.
 *
 * Whenever the worker stops or a tab closes, these hold:
 * - A job has one owning tab at most, and only that tab gets the seed or moves the job on.
 * - Leave to send is given once, unless the site refused the message.
 * - A job stays stored until it is discarded, or linked with no text left to give back. While no tab
 *   works on it, `stranded` lists it.
 * - Every call may be repeated.
 */
export class Handoffs {
  /** One call at a time: a new tab may ask for its seed before its id has been stored. */
  readonly #inTurn = pLimit(1);
  readonly #ports: HandoffPorts;

  constructor(ports: HandoffPorts) {
    this.#ports = ports;
  }

  /** Saves the order and opens its tab, or shows the tab that already has it. */
  start(order: Order, besideTabId: number): Promise<Handoff> {
    return this.#inTurn(async () => {
      const id = await idOf(order);
      const known = await this.#find(id);
      if (known) {
        // Whether to send is the latest order's to say.
        const added = known.setAside.includes(order.setAside) ? '' : order.setAside;
        return this.#open(
          { ...known, send: order.send, setAside: paragraphs(known.setAside, added) },
          besideTabId,
        );
      }
      const job: Handoff = { ...order, id, createdAt: Date.now(), step: 'saved', stalled: false };
      await this.#ports.jobs.put(job);
      return this.#open(job, besideTabId);
    });
  }

  resume(id: string, besideTabId: number): Promise<void> {
    return this.#inTurn(async () => {
      const job = await this.#find(id);
      // Time has passed, so the user presses Send.
      if (job) await this.#open({ ...job, send: false }, besideTabId);
    });
  }

  /** The job that this tab was opened for. A page that loads a second time sends nothing. */
  claim(tabId: number): Promise<Handoff | undefined> {
    return this.#inTurn(async () => {
      const job = await this.#ownedBy(tabId);
      return job && { ...job, send: job.send && job.step === 'opened' && !job.stalled };
    });
  }

  /** Stores a step that the tab is about to take. False means that it must not take it. */
  advance(tabId: number, progress: Progress): Promise<boolean> {
    return this.#inTurn(async () => {
      const job = await this.#ownedBy(tabId);
      const next = job && advanced(job, progress);
      if (next) await (isSpent(next) ? this.#remove(next.id) : this.#ports.jobs.put(next));
      return Boolean(next);
    });
  }

  /** The tab's seed has become a thread. */
  link(tabId: number, thread: ThreadAddress): Promise<void> {
    return this.#inTurn(async () => {
      const job = await this.#ownedBy(tabId);
      if (job) await this.#finish(job, thread);
    });
  }

  /** Notices a seed that was sent out of our sight: pasted by hand, or across a reload or a restart. */
  linkByText(
    tabId: number,
    thread: ThreadAddress,
    first: { text: string; isAnswered: boolean },
  ): Promise<void> {
    return this.#inTurn(async () => {
      const letters = lettersOf(first.text);
      for (const job of await this.#ports.jobs.all()) {
        const isElsewhere = ((await this.#activeTab(job)) ?? tabId) !== tabId;
        if (isElsewhere || job.from.key === thread.key || !letters.includes(lettersOf(composedText(job))))
          continue;
        if (first.isAnswered) await this.#finish(job, thread);
        // A site also stores some of the messages that it refuses.
        else if (!job.stalled) await this.#ports.jobs.put({ ...job, step: 'sent' });
      }
    });
  }

  /** The tab has moved on to another chat. */
  release(tabId: number): Promise<void> {
    return this.#inTurn(async () => {
      const job = await this.#ownedBy(tabId);
      if (job) await this.#ports.owners.delete(job.id);
    });
  }

  discard(id: string): Promise<void> {
    return this.#inTurn(() => this.#remove(id));
  }

  stranded(): Promise<Handoff[]> {
    return this.#inTurn(async () => {
      const jobs = await this.#ports.jobs.all();
      const tabs = await Promise.all(jobs.map((job) => this.#activeTab(job)));
      return jobs.filter((_, index) => tabs[index] === undefined).sort((a, b) => b.createdAt - a.createdAt);
    });
  }

  async #open(job: Handoff, besideTabId: number): Promise<Handoff> {
    const active = await this.#activeTab(job);
    if (active !== undefined) await this.#ports.showTab(active);
    if (active !== undefined || mayBeSent(job)) return job;
    const opened: Handoff = { ...job, step: 'opened', stalled: false };
    await this.#ports.owners.delete(job.id);
    await this.#ports.jobs.put(opened);
    await this.#ports.owners.put(job.id, await this.#ports.openTab(opened, besideTabId));
    return opened;
  }

  async #finish(job: Handoff, thread: ThreadAddress): Promise<void> {
    await this.#ports.onLinked(job, thread);
    const linked: Handoff = { ...job, step: 'linked', stalled: true };
    await (isSpent(linked) ? this.#remove(job.id) : this.#ports.jobs.put(linked));
  }

  async #remove(id: string): Promise<void> {
    await this.#ports.jobs.delete(id);
    await this.#ports.owners.delete(id);
  }

  async #find(id: string): Promise<Handoff | undefined> {
    return (await this.#ports.jobs.all()).find((job) => job.id === id);
  }

  async #ownedBy(tabId: number): Promise<Handoff | undefined> {
    const owned = (await this.#ports.owners.entries()).find(([, owner]) => owner === tabId);
    return owned && this.#find(owned[0]);
  }

  async #activeTab(job: Handoff): Promise<number | undefined> {
    const tabId = new Map(await this.#ports.owners.entries()).get(job.id);
    return tabId !== undefined && !job.stalled && (await this.#ports.isOpen(job, tabId)) ? tabId : undefined;
  }
}
