import { expose, type ProxyMarked, proxy } from 'comlink';
import type { SeedRequest, SummaryCache } from '../../compaction/types';
import { loadCounter, warmUp } from '../../platform/counter';
import type { Family } from '../../tokens/family';
import { Engine } from './engine';

/** `store` stays in the page, as a web worker cannot reach session storage. */
async function startEngine(
  request: SeedRequest,
  family: Family,
  store: SummaryCache,
): Promise<Engine & ProxyMarked> {
  return proxy(new Engine(request, family, await loadCounter(), store));
}

const thread = { warmUp, startEngine };

export type EngineThread = typeof thread;

expose(thread);
