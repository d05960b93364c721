import type { Markup } from './read';

export type { Markup };

/** Opening a chat seldom converts anything, so the converter is a file of its own, loaded on first use. */
const converter = (): Promise<typeof import('./read')> => import('./read');

export const readReply = async (roots: Element[], markup: Markup): Promise<string> =>
  (await converter()).readReply(roots, markup);

export const readPrompt = async (roots: Element[], markup: Markup): Promise<string> =>
  (await converter()).readPrompt(roots, markup);
