import type { Part, Role, Turn } from '../../conversation/turn';
import { type Markup, readPrompt, readReply } from '../common/markdown';
import { all, isHiddenByMarkup, outermost, wordsOf } from '../common/page/elements';
import { imagesIn } from '../common/page/images';
import type { MountedTurn, ThreadFacts } from '../site';
import { FIRST_REPLY, HUB_REPLY } from './keys';

const ROW = '[data-testid="transcript-row"], [data-perf-row]';
export const PROMPT = '[data-testid="user-message"]';
const REPLY =
  '[data-testid="assistant-message"], [data-is-streaming], .font-claude-response, .font-claude-message';
export const PROSE = '.standard-markdown, .progressive-markdown, [data-perf-reply-text], [data-cds="Prose"]';
const FILE_CARD = '[data-testid="file-thumbnail"]';
const ARTIFACT_CARD = '.artifact-block-cell';
const MERGED = '[data-turn-key], [data-testid="bardhub-claudechat-root"], [data-cds="AssistantMessage"]';

const MARKUP: Markup = {
  omit: `[data-find-omitted], [data-cds="TurnStatus"], [data-cds="MessageActions"], [role="group"][aria-label]:not(:has(pre)), [class*="group/tag"], ${ARTIFACT_CARD}, ${FILE_CARD}`,
};

const isMerged = (): boolean => document.querySelector(MERGED) !== null;

export function traits(): ThreadFacts['traits'] {
  if (isMerged()) return { merged: true };
  return document.querySelector(`${ROW}, ${PROMPT}`) ? { legacy: true } : {};
}

/** A card shows a name and at most a cut-off preview, so the part has no text. */
const cardsIn = (row: Element): Part[] =>
  all(`${FILE_CARD}, ${ARTIFACT_CARD}`, row)
    .filter((card) => !card.querySelector('img'))
    .map((card) => {
      const title =
        card.querySelector('h3') ?? all('div', card).find((box) => !box.firstElementChild && wordsOf(box));
      return { kind: 'file', name: title ? wordsOf(title).slice(0, 120) : '' };
    });

function bodiesOf(row: Element, role: Role): Element[] {
  const within = (selector: string): Element[] =>
    row.matches(selector) ? [row] : outermost(all(selector, row));
  const marked = within(role === 'user' ? PROMPT : PROSE);
  if (marked.length > 0) return marked.filter((body) => !body.closest(MARKUP.omit));
  // A prompt that is only a paste has no text of its own.
  if (role === 'user') return row.querySelector(FILE_CARD) ? [] : [row];
  const replies = within(REPLY);
  return replies.length > 0 ? replies : [row];
}

async function read(rows: Element[], role: Role, id: string | null, only?: 'answer'): Promise<Turn> {
  const texts: string[] = [];
  for (const row of rows.slice(only ? -1 : 0)) {
    const bodies = bodiesOf(row, role).slice(only ? -1 : 0);
    // The speaker's heading repeats the start of the message.
    const heading = bodies[0]?.matches(`${PROMPT}, ${PROSE}`) ? null : row.querySelector('h2');
    const skip = heading && /^[^:：]{1,30}[:：]/.test(wordsOf(heading)) && row.matches(ROW) ? heading : null;
    texts.push(await (role === 'user' ? readPrompt : readReply)(bodies, { ...MARKUP, skip }));
  }
  return {
    role,
    text: texts.filter(Boolean).join('\n\n'),
    parts: rows.flatMap((row) => [...(role === 'user' ? imagesIn(row, PROMPT) : []), ...cardsIn(row)]),
    ids: id ? [id] : [],
  };
}

function roleOf(row: Element): Role | null {
  const holds = (selector: string): boolean => row.matches(selector) || row.querySelector(selector) !== null;
  const declared = row.getAttribute('data-perf-row');
  if (declared === 'human' || holds(PROMPT)) return 'user';
  if (declared === 'assistant' || holds(REPLY)) return 'assistant';
  return holds(FILE_CARD) ? 'user' : null;
}

/** The list's rows; on a page from before the list was virtualised, its messages. */
function mountedRows(): { rows: HTMLElement[]; startsAtTop: boolean } {
  const listed = all(ROW);
  if (listed.length > 0) return { rows: outermost(listed), startsAtTop: false };
  const rows = outermost(all(`[data-test-render-count], ${PROMPT}, ${REPLY}`));
  const isPlainList = !document.querySelector('[role="feed"], [aria-posinset], [data-index]');
  return { rows, startsAtTop: isPlainList && rows[0]?.hasAttribute('data-test-render-count') === true };
}

function keyOf(row: Element, isLast: boolean): string | null {
  const key = (row.closest('[data-turn-key]') ?? row.querySelector('[data-turn-key]'))?.getAttribute(
    'data-turn-key',
  );
  const isEarlier = isLast && document.querySelector('[data-testid="hub-earlier-version-back"]');
  return (isEarlier ? key?.replace(HUB_REPLY, FIRST_REPLY) : key) || null;
}

export function turns(): MountedTurn[] {
  const { rows, startsAtTop } = mountedRows();
  // The merged page numbers only the rows that it has loaded, so its row 0 proves nothing.
  const numbersFromStart = !isMerged();
  const found: MountedTurn[] = [];
  let group: Element[] = [];
  rows.forEach((element, position) => {
    const role = roleOf(element);
    if (!role || isHiddenByMarkup(element)) return;
    const index = element.getAttribute('data-index');
    const row = index ? Number(index) : startsAtTop ? position : null;
    const previous = found.at(-1);
    if (
      role === 'assistant' &&
      previous?.role === role &&
      previous.row !== null &&
      row === previous.row + group.length
    ) {
      group.push(element);
      return;
    }
    const own = [element];
    group = own;
    const id = numbersFromStart ? null : keyOf(element, position === rows.length - 1);
    const first = role === 'user' && row === 0 && numbersFromStart;
    found.push({ role, element, id, row, first, read: (only) => read(own, role, id, only) });
  });
  return found;
}
