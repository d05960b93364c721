import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';

/* What the extension has kept, for the tests of what it must not keep. */

export const inMemory = async (app): Promise<string> =>
  (await app.worker()).evaluate(async () => JSON.stringify(await chrome.storage.session.get()));

/** What lasts besides preferences: `storage.local` by key, and the size of each IndexedDB store that is not empty. */
export async function onDisk(app) {
  return (await app.worker()).evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const { settings, welcomed, ...records } = await chrome.storage.local.get();
    for (const { name } of await indexedDB.databases()) {
      const db = await done(indexedDB.open(name));
      for (const store of db.objectStoreNames) {
        const count = await done(db.transaction(store).objectStore(store).count());
        if (count > 0) records[`${name}/${store}`] = count;
      }
      db.close();
    }
    return records;
  });
}

/** Quits the browser, and lists the files of its profile that hold `text` as Latin-1 or UTF-16. */
export async function filesHolding(app, text: string): Promise<string[]> {
  await app.close();
  const found = [];
  for (const entry of await readdir(app.profile, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    const bytes = entry.isFile() ? await readFile(path) : Buffer.alloc(0);
    if (bytes.includes(text) || bytes.includes(text, 0, 'utf16le')) found.push(relative(app.profile, path));
  }
  return found;
}
