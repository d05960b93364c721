import { browser } from 'wxt/browser';
import type { ReviewRef } from '../store/reviews';

/** The final text of a review, from the page in tab `tabId`. */
export interface ReviewedSeed {
  ref: ReviewRef;
  tabId: number;
  seed: string;
  tokens: number;
  notes: string[];
}

export const reviewPageUrl = ({ id, isPrivate }: ReviewRef, write: boolean): string =>
  `${browser.runtime.getURL('/')}review.html?chat=${id}${isPrivate ? '&private' : ''}${write ? '&write' : ''}`;

export function readReviewUrl(url: string): { ref: ReviewRef; write: boolean } {
  const query = new URL(url).searchParams;
  return { ref: { id: query.get('chat') ?? '', isPrivate: query.has('private') }, write: query.has('write') };
}
