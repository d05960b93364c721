import * as v from 'valibot';
import { browser } from 'wxt/browser';
import { database } from './database';
import { RECORDS, type Records } from './records';

export interface Shelf<T> {
  get(key: string): Promise<T | undefined>;
  put(key: string, value: T): Promise<void>;
  delete(key: string): Promise<void>;
  clear(): Promise<void>;
  /** Reads no values. */
  keys(): Promise<string[]>;
  entries(): Promise<[string, T][]>;
}

/** Survives a stopped worker but not a browser restart, and never touches the disk. */
export function memoryShelf<T>(name: string): Shelf<T> {
  const prefix = `${name}/`;
  const fullKeys = async (): Promise<string[]> =>
    (await browser.storage.session.getKeys()).filter((key) => key.startsWith(prefix));
  return {
    get: async (key) => (await browser.storage.session.get<Record<string, T>>(prefix + key))[prefix + key],
    put: (key, value) => browser.storage.session.set({ [prefix + key]: value }),
    delete: (key) => browser.storage.session.remove(prefix + key),
    clear: async () => browser.storage.session.remove(await fullKeys()),
    keys: async () => (await fullKeys()).map((key) => key.slice(prefix.length)),
    async entries() {
      const found = await browser.storage.session.get<Record<string, T>>(await fullKeys());
      return Object.entries(found).map(([key, value]) => [key.slice(prefix.length), value]);
    },
  };
}

/** A damaged record is passed over and left where it is, so that it costs none of the others. */
function diskShelf<Name extends keyof Records>(name: Name): Shelf<Records[Name]> {
  const store: keyof Records = name;
  const isSound = (record: unknown): record is Records[Name] => v.is(RECORDS[name], record);
  return {
    async get(key) {
      const record = await (await database()).get(store, key);
      return isSound(record) ? record : undefined;
    },
    async put(key, value) {
      await (await database()).put(store, value, key);
    },
    delete: async (key) => (await database()).delete(store, key),
    clear: async () => (await database()).clear(store),
    keys: async () => (await database()).getAllKeys(store),
    async entries() {
      const records = (await database()).transaction(store).store;
      const [keys, values] = await Promise.all([records.getAllKeys(), records.getAll()]);
      return keys.flatMap((key, index): [string, Records[Name]][] => {
        const record = values[index];
        return isSound(record) ? [[key, record]] : [];
      });
    },
  };
}

/** `isPrivate` is true of a temporary chat, and of any chat in a private window. */
export const shelf = <Name extends keyof Records>(name: Name, isPrivate: boolean): Shelf<Records[Name]> =>
  isPrivate ? memoryShelf(name) : diskShelf(name);
