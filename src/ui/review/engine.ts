import { compactPrepared } from '../../compaction/compact';
import { digest } from '../../compaction/digest';
import { type LeftOut, leftOut } from '../../compaction/left-out';
import { NO_CACHE, rehearse } from '../../compaction/rehearse';
import type { Compaction, SeedRequest, SummaryCache } from '../../compaction/types';
import { prepare, type Work } from '../../compaction/work';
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
  readonly #cache: SummaryCache;
  #prepared: Work | undefined;
  readonly #request: SeedRequest;
  readonly #family: Family;
  readonly #counter: Counter;
  readonly #store: SummaryCache;

  constructor(request: SeedRequest, family: Family, counter: Counter, store: SummaryCache) {
    this.#request = request;
    this.#family = family;
    this.#counter = counter;
    this.#store = store;
    // What a model wrote was paid for, so it is held here even if it cannot be stored.
    const held = new Map<string, string>();
    this.#cache = {
      get: async (key) => held.get(key) ?? store.get(key).catch(() => undefined),
      async put(key, text) {
        held.set(key, text);
        await store.put(key, text).catch(() => {});
      },
    };
  }

  /** Trial digests are not stored: dragging a slider would push a model's work out of the cache. */
  digest(choices: Choices): Promise<Compaction> {
    return compactPrepared(this.#workFor(choices), digest, {
      ...NO_CACHE,
      get: (key) => this.#store.get(key),
    });
  }

  write(choices: Choices, brief: Brief, ask: Ask): Promise<Compaction> {
    return compactPrepared(this.#workFor(choices), modelSummariser(this.#workshop(brief), ask), this.#cache);
  }

  /** How many messages `write` would send at most. Null where there is nothing to summarise. */
  async messages(choices: Choices, brief: Brief): Promise<number | null> {
    const { job } = await rehearse(this.#workFor(choices));
    return job ? messagesFor(job, this.#workshop(brief)) : null;
  }

  async cut(choices: Choices): Promise<Cut> {
    const { job } = await rehearse(this.#workFor(choices));
    const { result } = await rehearse(this.#workFor({ ...choices, activeRounds: Number.MAX_SAFE_INTEGER }));
    return {
      mostRounds: result.kind === 'seed' ? result.activeRounds : 0,
      firstWords: job?.active[0]?.text.slice(0, CUT_CHARACTERS) ?? '',
    };
  }

  leftOut(seedText: string): LeftOut[] {
    return leftOut(this.#request.turns, seedText);
  }

  /** Only another size needs the chat to be counted again. */
  #workFor({ budget: chosen, activeRounds, focus, keep }: Choices): Work {
    const budget = chosen ?? this.#request.budget;
    if (this.#prepared?.request.budget !== budget) {
      this.#prepared = prepare({ ...this.#request, budget }, this.#counter.count(this.#family));
    }
    const request = { ...this.#prepared.request, activeRounds: activeRounds ?? undefined, focus, keep };
    return { ...this.#prepared, request };
  }

  #workshop(brief: Brief): Workshop {
    return { brief, count: this.#counter.count(brief.model.family), cache: this.#cache };
  }
}
