import { expect } from 'vitest';
import { digest } from '../../../src/compaction/digest';
import { parseSeed } from '../../../src/compaction/seed/parse';
import { assistant, count, seedOf, user } from './chats';

export const summaryOf = async (turns, options) => parseSeed((await seedOf(turns, options)).text).summary;
export const rulesIn = (summary) =>
  /^Standing rules from the user:\n(.*?)(?:\n\n|$)/s.exec(summary)?.[1] ?? '';
export const said = (text) => [user(text), assistant('Noted.')];
export const digestOf = (turns, budget, previous = '') =>
  digest.summarise({ turns, previous, frozen: [], active: [], budget, focus: '', keep: [], count });

/** Every digest of the turns, from one too small for a sentence to one that holds them all. */
export const atEveryBudget = (turns) =>
  Promise.all(Array.from({ length: 70 }, (_, step) => digestOf(turns, 12 + 3 * step)));

export async function neverWithout(turns, kept, needed) {
  const digests = (await atEveryBudget(turns)).filter((text) => text.includes(kept));
  expect(digests.length).toBeGreaterThan(0);
  for (const text of digests) expect(text).toContain(needed);
}
