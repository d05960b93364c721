import type { Settings } from './settings';

export const DAY_MS = 86_400_000;

/** Unlike a chat or a summary, an edit cannot be made again, so it is kept a while even with the history off. */
const EDIT_DAYS_WITHOUT_HISTORY = 7;

/** How long the edits and choices of a review, which hold a seed's text, outlast their last use. */
export const editDays = ({ keepHistory, transcriptDays }: Settings): number =>
  keepHistory ? transcriptDays : Math.min(transcriptDays, EDIT_DAYS_WITHOUT_HISTORY);

export const hasLapsed = (usedAt: number, days: number): boolean => usedAt + days * DAY_MS <= Date.now();
