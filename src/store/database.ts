import type { DBSchema } from 'idb';
import type { Pinning } from '../conversation/turn';
import type { Handoff } from '../handoff/job';
import type { Review, StoredSteering } from '../handoff/review';
import { connection } from './connection';

/** Records that a private chat keeps in memory, and any other chat on disk. */
export interface Shelves {
  summaries: { text: string; usedAt: number };
  handoffs: Handoff;
  pins: Pinning;
  reviews: Review;
  steering: StoredSteering;
}

type ShelfStores = { [Name in keyof Shelves]: { key: string; value: Shelves[Name] } };

interface Schema extends DBSchema, ShelfStores {}

export const database = connection<Schema>('carryover', 1, (db) => {
  db.createObjectStore('summaries');
  db.createObjectStore('handoffs');
  db.createObjectStore('pins');
  db.createObjectStore('reviews');
  db.createObjectStore('steering');
});
