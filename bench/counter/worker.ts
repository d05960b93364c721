import { setTimeout } from 'node:timers/promises';
import puppeteer, { type CDPSession, type Protocol } from 'puppeteer-core';
import { chromiumPath } from '../../test/standins/chromium';
import type { Job, Runtime } from './trial';

/** No debugger is attached to the worker while it is timed: one would slow its start. */
export async function openWorker(folder: string): Promise<Runtime> {
  const browser = await puppeteer.launch({
    executablePath: chromiumPath(),
    args: [
      '--no-sandbox',
      '--disable-component-update',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND',
      `--disable-extensions-except=${folder}`,
      `--load-extension=${folder}`,
    ],
    ignoreDefaultArgs: ['--disable-extensions'],
    targetFilter: (target) => target.type() !== 'service_worker',
  });
  const page = await browser.newPage();
  const session = await page.createCDPSession();
  await page.goto(new URL('page.html', (await findWorker(session)).url).href);
  await session.send('ServiceWorker.enable');

  const ask = (job: Job | 'wake') =>
    page.evaluate(async (message) => {
      const start = performance.now();
      const answer = await chrome.runtime.sendMessage(message);
      return { answer, roundTripMs: performance.now() - start };
    }, job);

  // Lets the install finish, so that every trial times an ordinary wake.
  await ask('wake');

  return {
    async trial(job, cutOffMs) {
      await session.send('ServiceWorker.stopAllWorkers');
      await setTimeout(200);
      const { roundTripMs } = await ask('wake');
      const done = await Promise.race([ask(job), setTimeout(cutOffMs, undefined, { ref: false })]);
      return done && { ...done.answer, coldMs: roundTripMs, memoryBytes: await workerMemory(session) };
    },
    close: () => browser.close(),
  };
}

async function findWorker(session: CDPSession): Promise<Protocol.Target.TargetInfo> {
  for (let attempt = 0; attempt < 200; attempt++) {
    const { targetInfos } = await session.send('Target.getTargets');
    const worker = targetInfos.find(({ url }) => url.endsWith('/in-worker.js'));
    if (worker) return worker;
    await setTimeout(50);
  }
  throw new Error('The benchmark’s extension did not start.');
}

async function workerMemory(session: CDPSession): Promise<number> {
  const worker = await session.connection()?.createSession(await findWorker(session));
  if (!worker) throw new Error('The browser has gone.');
  await worker.send('HeapProfiler.collectGarbage');
  await setTimeout(50);
  await worker.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await worker.send('Runtime.getHeapUsage');
  await worker.detach();
  return usedSize + backingStorageSize;
}
