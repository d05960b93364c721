import type { Part, Turn } from '../../conversation/turn';
import { outsideCode } from '../common/data/markup';
import { unknownShape } from '../common/data/shape';
import type { ParseThread } from '../site';
import { at, listAt, openEnvelope, replyId, textAt } from './envelope';

const MEDIA = /http:\/\/googleusercontent\.com\/(?<kind>\w+)\/\d+\n?/;
const CITATION = /\[cite_start\]| ?\[cite: [\d, ]{1,80}\]/;
const rewriteMarkup = outsideCode(new RegExp(`${MEDIA.source}|${CITATION.source}`));
const CARD = /^http:\/\/googleusercontent\.com\/card_content\/\d+\s*$/;
const IMAGE_NAME = /\.(png|jpe?g|gif|webp|heic|heif|avif)$/i;

/** An attachment's place is not fixed; it is any array with a name at 2 and Google's address at 3. */
function attachmentsIn(prompt: unknown): Part[] {
  const parts = new Map<string, Part>();
  const waiting = [prompt];
  for (const value of waiting) {
    const [name, address] = [textAt(value, 2), textAt(value, 3)];
    if (name && address?.includes('googleusercontent')) {
      parts.set(address, { kind: IMAGE_NAME.test(name) ? 'image' : 'file', name });
    } else for (const inner of listAt(value)) if (Array.isArray(inner)) waiting.push(inner);
  }
  return [...parts.values()];
}

function replyOf(candidate: unknown, exchangeId: string): Turn {
  const written = textAt(candidate, 1, 0) ?? '';
  const parts: Part[] = [];
  const text = rewriteMarkup(
    CARD.test(written) ? (textAt(candidate, 22, 0) ?? '') : written,
    (match, end) => {
      if (match.groups?.kind === 'image_generation_content') parts.push({ kind: 'image', name: '' });
      return { text: '', end };
    },
  );
  const id = textAt(candidate, 0);
  return { role: 'assistant', text: text.trim(), parts, ids: [replyId(exchangeId), ...(id ? [id] : [])] };
}

/** Oldest first. Timestamps are no guide: a later turn can bear an earlier one. */
function exchangesOf(bodies: string[]): unknown[] {
  const pages = bodies.map(openEnvelope);
  const byId = new Map(pages.flatMap(({ exchanges }) => exchanges).map((item) => [textAt(item, 0, 1), item]));
  if (byId.has(null)) throw unknownShape('a turn has no id');
  const exchanges = [...byId.values()].reverse();
  const lacksParent = exchanges.some((item) => textAt(item, 1, 1) && !byId.has(textAt(item, 1, 1)));
  if (pages.at(-1)?.cursor !== null || lacksParent) throw unknownShape('some earlier turns are missing');
  return exchanges;
}

const parse: ParseThread = (bodies, through) => {
  const exchanges = exchangesOf(bodies);
  const turns: Turn[] = [];
  const unseen = new Set<string>();
  exchanges.forEach((exchange, index) => {
    const id = (textAt(exchange, 0, 1) ?? '').replace(/^r_/, '');
    const text = textAt(exchange, 2, 0, 0);
    const parts = attachmentsIn(at(exchange, 2));
    if (text === null && parts.length === 0) throw unknownShape('a turn has no prompt');
    turns.push({ role: 'user', text: text ?? '', parts, ids: [id] });
    if (parts.some(({ kind }) => kind === 'file')) unseen.add('the text of attached files');
    if (listAt(exchange, 3, 1).length > 0) unseen.add('web search results');

    // The draft on screen, else the one that the next prompt answered, else the default.
    const candidates = listAt(exchange, 3, 0);
    const chosen = [through, textAt(exchanges[index + 1], 1, 2), textAt(exchange, 3, 3)]
      .map((wanted) => candidates.find((candidate) => wanted && at(candidate, 0) === wanted))
      .find(Boolean);
    if (candidates.length > 0) turns.push(replyOf(chosen ?? candidates[0], id));
  });
  return {
    // This call has no title.
    title: '',
    model: exchanges.map((exchange) => textAt(exchange, 3, 21)).findLast(Boolean) ?? null,
    temporary: false,
    container: null,
    traits: {},
    unseen: [...unseen],
    compacted: null,
    turns,
  };
};

export default parse;
