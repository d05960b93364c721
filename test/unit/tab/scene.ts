import { onTestFinished, vi } from 'vitest';
import { gistOf } from '../../../src/conversation/gist';
import { Problem } from '../../../src/conversation/problem';
import { tabToWorker } from '../../../src/messaging/worker';
import { siteById } from '../../../src/sites/list';
import { snapshotOf } from '../../../src/tab/handoff/snapshot';
import { Tab } from '../../../src/tab/tab';
import { viewOf } from '../../../src/tab/view/view';
import { totalOf } from '../../../src/tokens/cost';
import { turnCost } from '../../../src/tokens/turn-cost';

/* A real Tab between a scripted page and a worker that counts words, on a fake clock. */

const countWords = (text) => text.match(/\S+/g)?.length ?? 0;

function measure(turn) {
  const { cost, exact } = turnCost(turn, 'o200k', countWords);
  const { role, ids, text } = turn;
  return { role, ids, cost, exact, tokens: totalOf(cost), gist: gistOf(text), opening: text };
}

export const say = (role, text, parts = []) => ({ role, text, parts, ids: [text] });

export const chatAbout = (topic, rounds) =>
  Array.from({ length: rounds }, (_, round) => [
    say('user', `${topic} question ${round}`),
    say('assistant', `${topic} answer number ${round}`),
  ]).flat();

export const tokensOf = (turns) => turns.reduce((sum, turn) => sum + measure(turn).tokens, 0);

/** What each front end tells of its turns. A numbered page proves which turn is the first. */
export const PAGES = {
  ids: { ids: true, numbered: false },
  'ids and numbers': { ids: true, numbered: true },
  numbers: { ids: false, numbered: true },
};

const MOUNTED = 6;

export class Scene {
  /** The site's copy of each thread: its branches, the live one first. Any other is a 404. */
  copies = {};
  streaming = false;
  reads = 0;
  /** Calls that the worker fails, by name. */
  faults = {};
  /** What the worker recalls of any thread. */
  stored = { waitMs: 0, lastFigure: null, offered: false, pinning: null };
  private composer = null;
  private place = null;
  private mounted = [];
  private elements = new Map();
  private readonly scroller = document.createElement('div');
  private started = null;

  page = {
    locate: () => this.place,
    turns: () => [...this.mounted],
    scroller: () => this.scroller,
    replyState: () => (this.streaming ? 'streaming' : 'ended'),
    selectedModel: () => 'claude-opus-5',
    composer: () => this.composer,
    fetchAccount: async () => ({ plan: 'pro', defaultModel: null, models: [] }),
    fetchThread: async (id) => {
      this.reads++;
      if (!this.copies[id]) throw new Problem('not-found', 'Not found.');
      return [{ size: 1, branches: this.copies[id] }];
    },
  };

  private readonly worker = {
    recallThread: () => ({ ...this.stored }),
    savePins: ({ pinning }) => pinning,
    compact: () => ({ kind: 'opened' }),
    pauseReading: ({ ms }) => ms,
    measure: ({ turns }) => turns.map(measure),
    openThread: ({ read }) => ({
      facts: { title: '', model: null, temporary: false, container: null, traits: {}, unseen: [] },
      compacted: null,
      family: 'claude-4.7',
      carriedPins: [],
      turns: this.turnsIn(read).map(measure),
    }),
  };

  constructor(private readonly kind = 'ids') {
    vi.useFakeTimers();
    const send = vi.spyOn(tabToWorker, 'sendMessage').mockImplementation(async (name, data) => {
      if (this.faults[name]) throw this.faults[name];
      return this.worker[name]?.(data);
    });
    this.calls = send.mock.calls;
    onTestFinished(() => {
      send.mockRestore();
      vi.useRealTimers();
    });
  }

  get tab() {
    this.started ??= new Tab(siteById('claude'), this.page, new AbortController().signal);
    return this.started;
  }

  get view() {
    return viewOf(this.tab);
  }

  /** The number alone when it is shown as right. */
  get figure() {
    const { meter, state } = this.view;
    if (!meter) return state;
    return meter.whole ? meter.tokens : `at least ${meter.tokens}`;
  }

  /** The turns that a seed would be made from. */
  get source() {
    const { read, kept, added } = snapshotOf(this.tab);
    return [...(read ? this.turnsIn(read).slice(0, kept) : []), ...added];
  }

  goTo(threadId, place = {}) {
    const kind = threadId ? 'thread' : 'new';
    this.place = { kind, threadId, temporary: false, container: null, profile: null, ...place };
    window.happyDOM.setURL(`https://claude.ai/${threadId ?? 'new'}`);
    return this;
  }

  /** Mounts six turns, by default the last. A turn keeps its element, unless the list `recycles` them. */
  paint(turns, { from = Math.max(0, turns.length - MOUNTED), recycles = false } = {}) {
    const { ids, numbered } = PAGES[this.kind];
    this.mounted = turns.slice(from, from + MOUNTED).map((turn, index) => {
      const key = recycles ? index : turn.ids[0];
      const element = this.elements.get(key) ?? document.createElement('div');
      this.elements.set(key, element);
      element.innerHTML = `${turn.text}${turn.toolbar ?? ''}${turn.picture ? '<img>' : ''}`;
      return {
        role: turn.role,
        element,
        id: ids ? (turn.ids[0] ?? null) : null,
        row: numbered ? from + index : null,
        first: numbered && from + index === 0,
        read: async () => ({ ...turn, parts: turn.shownParts ?? [] }),
      };
    });
    const below = Math.max(0, turns.length - from - MOUNTED) * 500;
    Object.defineProperty(this.scroller, 'scrollHeight', { value: below, configurable: true });
    return this;
  }

  type(value) {
    this.composer = Object.assign(document.createElement('textarea'), { value });
    return this;
  }

  /** What the worker was given, in each call of this name. */
  sent(name) {
    return this.calls.filter(([called]) => called === name).map(([, data]) => data);
  }

  /** Has the tab look at the page, lets `ms` pass, and gives the figure. */
  async look(ms = 500) {
    void this.tab.sync();
    await vi.advanceTimersByTimeAsync(ms);
    return this.figure;
  }

  /** Opens a thread, with the site's copy or without. */
  open(id, turns, hasCopy = true) {
    if (hasCopy) this.copies[id] ??= [turns];
    return this.goTo(id).paint(turns).look();
  }

  async stream(turns, options = {}) {
    this.streaming = true;
    await this.paint(turns, options).look();
    this.streaming = false;
    return this.look();
  }

  private turnsIn({ bodies: [{ branches }], through }) {
    return branches.find((turns) => turns.some(({ ids }) => ids.includes(through))) ?? branches[0];
  }
}
