import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Pin } from '../conversation/turn';
import type { Handoff } from '../handoff/job';

/** Records that a private chat keeps in memory, and any other chat on disk. */
export interface Shelves {
  summaries: { text: string; usedAt: number };
  handoffs: Handoff;
  pins: Pin[];
}

type ShelfStores = { [Name in keyof Shelves]: { key: string; value: Shelves[Name] } };

interface Schema extends DBSchema, ShelfStores {}

const VERSION = 1;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

export function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    opening = undefined;
  };
  opening ??= openDB<Schema>('carryover', VERSION, {
    upgrade(db) {
      db.createObjectStore('summaries');
      db.createObjectStore('handoffs');
      db.createObjectStore('pins');
    },
    // An open page would otherwise hold up the next version's upgrade.
    blocking(_current, _next, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  }).catch((error: unknown) => {
    forget();
    throw error;
  });
  return opening;
}
