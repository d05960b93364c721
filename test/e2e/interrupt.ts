import { expect } from './fixtures';

/* Ways to hold a hand-off at a step, and to break things around it. The extension itself is unchanged. */

/** Holds the worker once it has stored `step`, before the step is taken. A stopped worker forgets the hold. */
export async function holdAt(app, step: string) {
  const worker = await app.worker();
  await worker.evaluate((step) => {
    const { put } = IDBObjectStore.prototype;
    const { session } = chrome.storage;
    const remove = session.remove.bind(session);
    const released = new Promise((resolve) => Object.assign(globalThis, { release: resolve }));
    let stored: string;
    IDBObjectStore.prototype.put = function (value, key) {
      if (this.name === 'handoffs') stored = value.step;
      return put.call(this, value, key);
    };
    // A job's write to disk ends by dropping any copy of it in memory.
    session.remove = async (key) => {
      if (stored === step) {
        globalThis.isHeld = true;
        await released;
      }
      return remove(key);
    };
  }, step);
  return {
    reached: () =>
      expect
        .poll(() => worker.evaluate(() => globalThis.isHeld), { timeout: 20_000, intervals: [100] })
        .toBe(true),
    release: () => worker.evaluate(() => globalThis.release()),
  };
}

/** From now on, the worker's writes to these places fail as they do when there is no space. */
export async function fillStorage(app, places: ('disk' | 'memory')[]) {
  await (await app.worker()).evaluate((places) => {
    const refuse = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
    if (places.includes('disk')) Object.assign(IDBObjectStore.prototype, { put: refuse, add: refuse });
    if (places.includes('disk')) chrome.storage.local.set = async () => refuse();
    if (places.includes('memory')) chrome.storage.session.set = async () => refuse();
  }, places);
}

/** Reloads the extension, which to open tabs and to storage is the same as an update. */
export async function updateExtension(app) {
  const { host: id } = new URL((await app.worker()).url());
  const manager = await app.context.newPage();
  await manager.goto('chrome://extensions');
  const started = app.context.waitForEvent('serviceworker');
  await manager.evaluate(async (id) => {
    await chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true });
    await chrome.developerPrivate.reload(id);
  }, id);
  await started;
  await manager.close();
}
