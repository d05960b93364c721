import { Problem } from '../conversation/problem';
import type { Choices, Review, Steering, StoredSteering } from '../handoff/review';
import { shelf } from './shelf';

/** Names a review. It stands in the page's address, so it says nothing of the chat. */
export interface ReviewRef {
  id: string;
  isPrivate: boolean;
}

export const DEFAULT_CHOICES: Choices = {
  budget: null,
  activeRounds: null,
  focus: '',
  keep: [],
  summary: 'digest',
};

const DAY_MS = 86_400_000;
/** A chat can be read from its site again. Edits cannot, so more are kept, and for longer. */
const KEPT = {
  disk: { chats: 5, edits: 50 },
  memory: { chats: 1, edits: 10 },
  chatMs: 7 * DAY_MS,
  editMs: 90 * DAY_MS,
};
/** Session storage holds 10 MB in all, and hand-offs need it more. */
const MOST_PRIVATE_BYTES = 6_000_000;

/** Held by a page while a model writes for it. A page that holds a lock is neither frozen nor discarded. */
export const writingLock = ({ id }: ReviewRef): string => `writing/${id}`;

export const loadReview = ({ id, isPrivate }: ReviewRef): Promise<Review | undefined> =>
  shelf('reviews', isPrivate).get(id);

export const loadSteering = async ({ id, isPrivate }: ReviewRef): Promise<Steering> =>
  (await shelf('steering', isPrivate).get(id)) ?? { choices: DEFAULT_CHOICES, edit: null };

export const saveSteering = (
  ref: ReviewRef,
  { choices, edit }: Steering,
  incognito: boolean,
): Promise<void> =>
  shelf('steering', ref.isPrivate).put(ref.id, { choices, edit, usedAt: Date.now(), incognito });

export const dropReview = ({ id, isPrivate }: ReviewRef): Promise<void> =>
  shelf('reviews', isPrivate).delete(id);

/** Deletes the chosen reviews, edits and all. */
export async function forgetReviews(
  isChosen: (id: string, steering: StoredSteering) => boolean,
): Promise<void> {
  for (const isPrivate of [false, true]) {
    for (const [id, steering] of await shelf('steering', isPrivate).entries()) {
      if (!isChosen(id, steering)) continue;
      await dropReview({ id, isPrivate });
      await shelf('steering', isPrivate).delete(id);
    }
  }
}

/** Every review has its steering, which serves as the index: listing the chats would load them all. */
export async function pruneReviews(isPrivate: boolean): Promise<void> {
  const most = KEPT[isPrivate ? 'memory' : 'disk'];
  const steerings = shelf('steering', isPrivate);
  const newestFirst = (await steerings.entries()).sort(([, a], [, b]) => b.usedAt - a.usedAt);
  let edits = 0;
  for (const [index, [id, { usedAt, edit }]] of newestFirst.entries()) {
    const age = Date.now() - usedAt;
    if (edit) edits++;
    if (index < most.chats && age <= KEPT.chatMs) continue;
    await dropReview({ id, isPrivate });
    if ((edit ? edits : index + 1) > most.edits || age > KEPT.editMs) await steerings.delete(id);
  }
}

export async function saveReview(ref: ReviewRef, review: Review): Promise<void> {
  const advice = '“Compact and continue” still works, with the digest as the summariser.';
  if (ref.isPrivate && new Blob([JSON.stringify(review)]).size > MOST_PRIVATE_BYTES) {
    throw new Problem(
      'too-large',
      `A private chat is held in memory alone, and this one is over 6 MB. ${advice}`,
    );
  }
  try {
    await saveSteering(ref, await loadSteering(ref), review.order.incognito);
    await pruneReviews(ref.isPrivate);
    await shelf('reviews', ref.isPrivate).put(ref.id, review);
  } catch {
    throw new Problem('storage-full', `The browser has no space left to hold this chat. ${advice}`);
  }
}
