import { findSeed, START } from '../../compaction/seed/marker';
import { paragraphs } from '../../handoff/job';
import { delay } from '../../platform/delay';
import { composerText, forComposer } from '../../sites/common/page/composer';
import { waitFor } from '../../sites/common/page/wait';
import type { InsertMethod, SitePage } from '../../sites/site';

/** An editor takes in a change to its DOM a moment later, and may then rewrite it. */
const REWRITE_MS = 20;
export const SETTLE_MS = 150;

function contentOf(page: SitePage): string {
  const composer = page.composer();
  return composer ? composerText(composer).trimEnd() : '';
}

export const holds = (page: SitePage, text: string): boolean => contentOf(page) === forComposer(text);

/** Replaces the composer's content in one way. True if the editor kept the text as it was written. */
export async function insert(page: SitePage, text: string, method: InsertMethod): Promise<boolean> {
  const composer = page.composer();
  if (!composer) return false;
  const written = forComposer(text);
  await method(composer, text.endsWith('\n\n') ? `${written}\n\n` : written);
  await delay(REWRITE_MS);
  return Boolean(await waitFor(() => contentOf(page).includes(written), SETTLE_MS));
}

/** The same, in the first way that works. */
export async function write(page: SitePage, text: string): Promise<boolean> {
  for (const method of page.insertMethods) if (await insert(page, text, method)) return true;
  return false;
}

/** A first line keeps its indentation. */
const withoutBlankEdges = (text: string): string => text.replace(/^\s*\n/, '').trimEnd();

/** What stands above a seed, however an editor has mangled it. */
export function textAbove(content: string): string {
  const at = content.indexOf(`[${START}`);
  return withoutBlankEdges(at < 0 ? content : content.slice(0, at));
}

/** What a composer holds besides a seed and the `message` under it, such as a draft that the site restored. */
export function foreignText(content: string, { seed, message }: { seed: string; message: string }): string {
  const ours = withoutBlankEdges(forComposer(message));
  const at = content.indexOf(forComposer(seed));
  // The site may have kept an earlier seed as its draft.
  const around =
    at < 0
      ? findSeed(content)
      : { before: content.slice(0, at), after: content.slice(at + forComposer(seed).length) };
  const under = withoutBlankEdges(around?.after ?? content);
  const isOurs = `${under}\n`.startsWith(`${ours}\n`);
  return paragraphs(
    ...[around?.before ?? '', isOurs ? under.slice(ours.length) : under].map(withoutBlankEdges),
  );
}

/** Whether a seed begins somewhere before the cursor. */
export function isCursorPastSeedStart(composer: HTMLElement): boolean {
  const { focusNode, focusOffset } = getSelection() as Selection;
  if (!focusNode || !composer.contains(focusNode)) return false;
  const range = new Range();
  range.setStart(composer, 0);
  range.setEnd(focusNode, focusOffset);
  return range.toString().includes(START);
}
