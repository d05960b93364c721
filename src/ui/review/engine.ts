import { compact } from '../../compaction/compact';
import { digest } from '../../compaction/digest';
import { type LeftOut, leftOut } from '../../compaction/left-out';
import { NO_CACHE, type Rehearsal, rehearse } from '../../compaction/rehearse';
import type { Compaction, SeedRequest, Summariser, SummaryCache } from '../../compaction/types';
import type { Choices } from '../../handoff/review';
import type { Ask, Brief } from '../../summarisers/model';
import { messagesFor, modelSummariser, type Workshop } from '../../summarisers/summariser';
import type { Counter } from '../../tokens/counter';
import type { Family } from '../../tokens/family';

const CUT_CHARACTERS = 160;

/** Where the cut falls, and how far it can move. */
export interface Cut {
  mostRounds: number;
  /** The start of the first turn after it. */
  firstWords: string;
}

/** The heavy work of the review page. It runs in a web worker, so the page answers however long the chat is. */
export class Engine {
  private readonly cache: SummaryCache;

  constructor(
    private readonly request: SeedRequest,
    private readonly family: Family,
    private readonly counter: Counter,
    private readonly store: SummaryCache,
  ) {
    // What a model wrote was paid for, so it is held here even if it cannot be stored.
    const held = new Map<string, string>();
    this.cache = {
      get: async (key) => held.get(key) ?? store.get(key).catch(() => undefined),
      async put(key, text) {
        held.set(key, text);
        await store.put(key, text).catch(() => {});
      },
    };
  }

  /** Trial digests are not stored: dragging a slider would push a model's work out of the cache. */
  digest(choices: Choices): Promise<Compaction> {
    return this.compact(choices, digest, { ...NO_CACHE, get: (key) => this.store.get(key) });
  }

  write(choices: Choices, brief: Brief, ask: Ask): Promise<Compaction> {
    return this.compact(choices, modelSummariser(this.workshop(brief), ask), this.cache);
  }

  /** How many messages `write` would send at most. Null where there is nothing to summarise. */
  async messages(choices: Choices, brief: Brief): Promise<number | null> {
    const { job } = await this.rehearse(choices);
    return job ? messagesFor(job, this.workshop(brief)) : null;
  }

  async cut(choices: Choices): Promise<Cut> {
    const { job } = await this.rehearse(choices);
    const { result } = await this.rehearse({ ...choices, activeRounds: Number.MAX_SAFE_INTEGER });
    return {
      mostRounds: result.kind === 'seed' ? result.activeRounds : 0,
      firstWords: job?.active[0]?.text.slice(0, CUT_CHARACTERS) ?? '',
    };
  }

  leftOut(seedText: string): LeftOut[] {
    return leftOut(this.request.turns, seedText);
  }

  private rehearse(choices: Choices): Promise<Rehearsal> {
    return rehearse(this.steered(choices), this.counter.count(this.family));
  }

  private compact(choices: Choices, summariser: Summariser, cache: SummaryCache): Promise<Compaction> {
    return compact(this.steered(choices), this.counter.count(this.family), summariser, cache);
  }

  private steered({ budget, activeRounds, focus, keep }: Choices): SeedRequest {
    const { request } = this;
    return {
      ...request,
      budget: budget ?? request.budget,
      activeRounds: activeRounds ?? undefined,
      focus,
      keep,
    };
  }

  private workshop(brief: Brief): Workshop {
    return { brief, count: this.counter.count(brief.model.family), cache: this.cache };
  }
}
