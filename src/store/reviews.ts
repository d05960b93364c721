import { isProblem, Problem } from '../conversation/problem';
import type { Choices, Review, Steering, StoredSteering } from '../handoff/review';
import { editDays, hasLapsed } from './retention';
import { loadSettings } from './settings';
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

/** Time enough for a page to open on a chat that has just been saved for it. */
export const OPENING_MS = 5000;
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

export async function expireSteering(): Promise<void> {
  const days = editDays(await loadSettings());
  const steering = shelf('steering', false);
  for (const [id, { usedAt }] of await steering.entries())
    if (hasLapsed(usedAt, days)) await steering.delete(id);
}

/** The chats that are held, but for those just saved. */
export async function idleReviews(): Promise<ReviewRef[]> {
  const idle: ReviewRef[] = [];
  for (const isPrivate of [false, true]) {
    for (const id of await shelf('reviews', isPrivate).keys()) {
      const usedAt = (await shelf('steering', isPrivate).get(id))?.usedAt ?? 0;
      if (Date.now() - usedAt >= OPENING_MS) idle.push({ id, isPrivate });
    }
  }
  return idle;
}

/** Holds a chat for its page. Memory has room for one. */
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
    if (ref.isPrivate) await shelf('reviews', true).clear();
    await shelf('reviews', ref.isPrivate).put(ref.id, review);
  } catch (error) {
    if (isProblem(error)) throw error;
    throw new Problem('storage-full', `The browser has no space left to hold this chat. ${advice}`);
  }
}
