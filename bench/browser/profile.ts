import type { Page } from '@playwright/test';

export interface PageCost {
  totalMs: number;
  longestMs: number;
}

/** An extension's time on the page's thread: the profiler's samples at or below one of its frames. */
export async function extensionCost(page: Page, during: () => Promise<unknown>): Promise<PageCost> {
  const session = await page.context().newCDPSession(page);
  await session.send('Profiler.enable');
  await session.send('Profiler.setSamplingInterval', { interval: 200 });
  await session.send('Profiler.start');
  await during();
  const { nodes, samples = [], timeDeltas = [] } = (await session.send('Profiler.stop')).profile;
  await session.detach();

  const byId = new Map(nodes.map((node) => [node.id, node]));
  const ours = new Set(
    nodes.filter(({ callFrame }) => callFrame.url.startsWith('chrome-extension:')).map(({ id }) => id),
  );
  for (const id of ours) for (const child of byId.get(id)?.children ?? []) ours.add(child);

  const cost = { totalMs: 0, longestMs: 0 };
  let run = 0;
  for (const [index, id] of samples.entries()) {
    const ms = (timeDeltas[index] ?? 0) / 1000;
    const isOurs =
      ours.has(id) || (run > 0 && byId.get(id)?.callFrame.functionName === '(garbage collector)');
    run = isOurs ? run + ms : 0;
    if (isOurs) cost.totalMs += ms;
    cost.longestMs = Math.max(cost.longestMs, run);
  }
  return cost;
}

export async function heapMegabytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return usedSize / 1e6;
}
