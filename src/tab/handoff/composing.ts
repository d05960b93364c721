import { findSeed } from '../../compaction/seed/marker';
import { paragraphs } from '../../handoff/job';
import { composerText } from '../../sites/composer';
import type { SitePage } from '../../sites/site';
import { waitFor } from '../../sites/wait';

/** An editor takes in a change to its DOM a moment later, and may then rewrite it. */
export const SETTLE_MS = 150;

/** No editor keeps a carriage return or a NUL, and none promises to keep space at the very end. */
export const forComposer = (text: string): string =>
  text.replace(/\r\n?/g, '\n').replaceAll('\0', '').trimEnd();

export function holds(page: SitePage, text: string): boolean {
  const composer = page.composer();
  return composer !== null && composerText(composer).trimEnd() === forComposer(text);
}

/** Replaces the composer's content. True once it reads back exactly. */
export async function write(page: SitePage, text: string): Promise<boolean> {
  for (const insert of page.insertMethods) {
    const composer = page.composer();
    if (!composer) return false;
    await insert(composer, text === text.trimEnd() ? forComposer(text) : `${forComposer(text)}\n\n`);
    await Promise.resolve();
    if (await waitFor(() => holds(page, text), SETTLE_MS)) return true;
  }
  return false;
}

/** What a composer holds besides a seed and `ours`, such as a draft that the site restored. */
export function foreignText(content: string, ours: string): string {
  const seed = findSeed(content);
  const around = seed ? paragraphs(seed.before.trim(), seed.after.trim()) : content;
  return (seed ? around.replace(forComposer(ours).trim(), '') : around).trim();
}
