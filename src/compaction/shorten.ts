import { type Block, fenced, splitBlocks } from '../conversation/blocks';
import { readCaption } from '../conversation/turn-markdown';
import type { CountTokens } from '../tokens/family';
import type { Message } from './seed/format';

export const CUT_NOTICE = '[… part of this message is left out here …]';
export const CODE_GAP = '[…]';

export interface Shortened {
  /** Word for word, with a notice at each cut. */
  kept: string;
  /** What was cut, for the summary. */
  rest: string;
}

/** The longest start of a text that fits, ending at a line or else a word where it can. */
export function clip(text: string, tokens: number, count: CountTokens): string {
  let fits = 0;
  let tooLong = 64;
  while (tooLong <= text.length && count(text.slice(0, tooLong)) <= tokens)
    [fits, tooLong] = [tooLong, tooLong * 2];
  tooLong = Math.min(tooLong, text.length + 1);
  while (tooLong - fits > 1) {
    const middle = (fits + tooLong) >> 1;
    if (count(text.slice(0, middle)) <= tokens) fits = middle;
    else tooLong = middle;
  }
  if (fits === text.length) return text;
  const boundary = ['\n', ' '].map((mark) => text.lastIndexOf(mark, fits)).find((at) => at > fits / 2);
  return text.slice(0, boundary ?? fits).replace(/[\ud800-\udbff]$/, '');
}

const reversed = (text: string): string => [...text].reverse().join('');

/** Both ends of a block that is too large: a request stands before or after what was pasted. */
function cutBlock(block: Block, tokens: number, count: CountTokens): Shortened {
  const text = block.kind === 'code' ? block.lines.join('\n') : block.text;
  const head = clip(text, tokens / 2, count);
  const ending = text.slice(Math.max(head.length, text.length - 4 * head.length));
  const tail = reversed(clip(reversed(ending), tokens / 2, (end) => count(reversed(end))));
  const rest = text.slice(head.length, text.length - tail.length);
  if (block.kind === 'prose') return { kept: `${head}\n${CUT_NOTICE}\n${tail}`, rest };
  return { kept: fenced(`${head}\n${CODE_GAP}\n${tail}`, block.info), rest: fenced(rest, block.info) };
}

interface Piece extends Shortened {
  block: Block;
  caption: string;
  tokens: number;
}

/** A part's caption goes wherever its text goes. */
function toPieces(blocks: Block[], count: CountTokens): Piece[] {
  const captionAt = (index: number): string => {
    const text = blocks[index]?.text ?? '';
    return blocks[index + 1]?.kind === 'code' && readCaption(text) ? `${text}\n` : '';
  };
  return blocks.flatMap((block, index) => {
    if (captionAt(index)) return [];
    const caption = captionAt(index - 1);
    const rest = caption + block.text;
    return { block, caption, kept: '', rest, tokens: count(`${rest}\n\n`) };
  });
}

/** The tokens of a message's own words, without the code and files in it. */
export function wordTokens(text: string, count: CountTokens): number {
  return splitBlocks(text).reduce(
    (sum, block) => sum + count(`${block.kind === 'code' ? CUT_NOTICE : block.text}\n\n`),
    count(CUT_NOTICE) + 1,
  );
}

/**
 * Cuts a message down between blocks, keeping those nearest its two ends, where a request and a
 * conclusion stand. All of a user's own words come first, if they fit. A block is cut inside only when
 * little else could be kept.
 */
export function shorten({ role, text }: Message, tokens: number, count: CountTokens): Shortened {
  const pieces = toPieces(splitBlocks(text), count);
  const notice = count(`${CUT_NOTICE}\n\n`);
  let left = tokens - notice;

  const takeWhileFitting = (order: Piece[], share: number, passOver: (piece: Piece) => boolean): void => {
    const floor = left * (1 - share);
    let skipped = false;
    for (const piece of order.filter((each) => !each.kept)) {
      const cost: number = piece.tokens + (skipped ? notice : 0);
      skipped = passOver(piece);
      if (skipped) continue;
      if (cost > left - floor) return;
      [piece.kept, piece.rest] = [piece.rest, ''];
      left -= cost;
    }
  };
  // A block that could never fit is bulk, and the words beyond it still matter.
  const isBulk = (piece: Piece): boolean => piece.tokens > tokens - notice;
  if (role === 'user' && wordTokens(text, count) <= tokens) {
    takeWhileFitting(pieces, 1, (piece) => piece.block.kind === 'code');
  }
  takeWhileFitting(pieces.toReversed(), 2 / 3, isBulk);
  takeWhileFitting(pieces, 1, isBulk);
  takeWhileFitting(pieces.toReversed(), 1, isBulk);

  const cut = pieces.filter((piece) => !piece.kept);
  const inner = cut.length === pieces.length ? cut[0] : cut.find((piece) => piece.block.kind === 'prose');
  if (inner && left > Math.max(tokens / 2, 4 * notice)) {
    const { kept, rest } = cutBlock(inner.block, left - 3 * notice - count(inner.caption), count);
    [inner.kept, inner.rest] = [inner.caption + kept, inner.caption + rest];
  }

  const shown = pieces.filter((piece, index) => piece.kept || index === 0 || pieces[index - 1]?.kept);
  return {
    kept: shown.map((piece) => piece.kept || CUT_NOTICE).join('\n\n'),
    rest: pieces.flatMap((piece) => piece.rest || []).join('\n\n'),
  };
}
