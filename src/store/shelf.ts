import { browser } from 'wxt/browser';
import { database, type Shelves } from './database';

export interface Shelf<T> {
  get(key: string): Promise<T | undefined>;
  put(key: string, value: T): Promise<void>;
  delete(key: string): Promise<void>;
  entries(): Promise<[string, T][]>;
}

/** Survives a stopped worker but not a browser restart, and never touches the disk. */
export function memoryShelf<T>(name: string): Shelf<T> {
  const prefix = `${name}/`;
  return {
    get: async (key) => (await browser.storage.session.get<Record<string, T>>(prefix + key))[prefix + key],
    put: (key, value) => browser.storage.session.set({ [prefix + key]: value }),
    delete: (key) => browser.storage.session.remove(prefix + key),
    async entries() {
      const keys = (await browser.storage.session.getKeys()).filter((key) => key.startsWith(prefix));
      const found = await browser.storage.session.get<Record<string, T>>(keys);
      return Object.entries(found).map(([key, value]) => [key.slice(prefix.length), value]);
    },
  };
}

function diskShelf<Name extends keyof Shelves>(name: Name): Shelf<Shelves[Name]> {
  type Value = Shelves[Name];
  const store: keyof Shelves = name;
  return {
    get: async (key) => (await (await database()).get(store, key)) as Value | undefined,
    async put(key, value) {
      await (await database()).put(store, value, key);
    },
    delete: async (key) => (await database()).delete(store, key),
    async entries() {
      const records = (await database()).transaction(store).store;
      const [keys, values] = await Promise.all([records.getAllKeys(), records.getAll()]);
      return keys.map((key, index) => [key, values[index] as Value]);
    },
  };
}

/** `isPrivate` is true of a temporary chat, and of any chat in a private window. */
export const shelf = <Name extends keyof Shelves>(name: Name, isPrivate: boolean): Shelf<Shelves[Name]> =>
  isPrivate ? memoryShelf(name) : diskShelf(name);
