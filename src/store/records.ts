import * as v from 'valibot';
import type { Pinning } from '../conversation/turn';
import { type Handoff, STEPS, type Tier } from '../handoff/job';
import type { Review, StoredSteering } from '../handoff/review';

/** Records that a private chat keeps in memory, and any other chat on disk. */
export interface Records {
  summaries: { text: string; usedAt: number };
  handoffs: Handoff;
  pins: Pinning;
  reviews: Review;
  steering: StoredSteering;
}

const text = v.string();
const maybeText = v.nullable(text);
const number = v.number();
const flag = v.boolean();

/** What a record on disk must hold. A type that asks for more no longer compiles here: see docs/storage.md. */
export const RECORDS: { [Name in keyof Records]: v.GenericSchema<Records[Name]> } = {
  summaries: v.object({ text, usedAt: number }),
  handoffs: v.object({
    id: text,
    createdAt: number,
    step: v.picklist(STEPS),
    stalled: flag,
    title: text,
    from: v.object({ site: text, key: maybeText, url: text }),
    site: text,
    tier: v.custom<Tier>((tier) => v.is(text, tier)),
    target: v.object({ temporary: flag, container: maybeText, model: maybeText, profile: maybeText }),
    seed: text,
    message: text,
    send: flag,
    unasked: v.optional(flag),
    setAside: text,
    tokensBefore: number,
    tokensAfter: number,
    notes: v.array(text),
    isPrivate: flag,
    incognito: flag,
    cookieStoreId: v.optional(text),
  }),
  pins: v.object({
    pins: v.array(v.object({ id: text, role: v.picklist(['user', 'assistant']), text })),
    unpinned: v.array(text),
  }),
  // It lasts only as long as its page, so no other release reads it.
  reviews: v.any(),
  steering: v.object({
    choices: v.object({
      budget: v.nullable(number),
      activeRounds: v.nullable(number),
      focus: text,
      keep: v.array(text),
      summary: v.picklist(['digest', 'model', 'shrunk']),
    }),
    edit: v.nullable(v.object({ text, base: text })),
    usedAt: number,
    incognito: flag,
  }),
};
