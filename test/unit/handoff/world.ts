import { Handoffs } from '../../../src/handoff/handoffs';
import type { Order } from '../../../src/handoff/job';

export const orderFor = (name: string, change: Partial<Order> = {}): Order => ({
  title: name,
  from: { site: 'site', key: `site/${name}`, url: 'https://site.example/' },
  site: 'site',
  tier: 'site/plan/model',
  target: { temporary: false, container: null, model: null, profile: null },
  seed: `The seed of ${name}.`,
  message: '',
  send: false,
  setAside: '',
  tokensBefore: 100,
  tokensAfter: 10,
  notes: [],
  isPrivate: false,
  incognito: false,
  ...change,
});

/** A browser in miniature. `fails` is asked before and after each effect, so a worker can stop at either. */
export function createWorld(fails: () => boolean = () => false) {
  const world = {
    jobs: new Map(),
    owners: new Map<string, number>(),
    /** Open tabs, and the job that each was opened for. */
    tabs: new Map<number, string>(),
    links: new Map<string, string>(),
    lastTab: 0,
    handoffs: null as Handoffs,
    restartBrowser() {
      world.owners.clear();
      world.tabs.clear();
      // Tab ids are used again.
      world.lastTab = 0;
    },
  };
  const port =
    (effect) =>
    async (...args) => {
      if (fails()) throw new Error('Stopped');
      const result = structuredClone(effect(...structuredClone(args)));
      if (fails()) throw new Error('Stopped');
      return result;
    };
  world.handoffs = new Handoffs({
    jobs: {
      all: port(() => [...world.jobs.values()]),
      put: port((job) => void world.jobs.set(job.id, job)),
      delete: port((id) => void world.jobs.delete(id)),
    },
    owners: {
      entries: port(() => [...world.owners]),
      put: port((id, tabId) => void world.owners.set(id, tabId)),
      delete: port((id) => void world.owners.delete(id)),
    },
    openTab: port((job) => {
      world.tabs.set(++world.lastTab, job.title);
      return world.lastTab;
    }),
    isOpen: port((_job, tabId) => world.tabs.has(tabId)),
    showTab: port(() => {}),
    onLinked: port((job, thread) => void world.links.set(job.title, thread.key)),
  });
  return world;
}
