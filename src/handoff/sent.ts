import { findSeed } from '../compaction/seed/marker';
import { gistOf, lettersOf } from '../conversation/gist';

/** The seed in a message, with any edits that the user made to it. */
export function seedIn(message: string): string | undefined {
  const found = findSeed(message);
  return found && message.slice(found.before.length, message.length - found.after.length);
}

/** A page may draw a message as Markdown and so lose letters from it. The site's copy keeps them all. */
export const isSentSeed = (turn: string, sent: string, isFromPage: boolean): boolean =>
  lettersOf(turn).includes(lettersOf(seedIn(sent) ?? sent)) || (isFromPage && gistOf(turn) === gistOf(sent));
