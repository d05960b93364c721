import { type Block, fenced, splitBlocks } from '../conversation/blocks';
import { readCaption } from '../conversation/turn-markdown';
import type { CountTokens } from '../tokens/family';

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

/** A part's caption goes wherever its text goes. */
function withCaptions(blocks: Block[]): { block: Block; caption: string }[] {
  const captionAt = (index: number): string => {
    const text = blocks[index]?.text ?? '';
    return blocks[index + 1]?.kind === 'code' && readCaption(text) ? `${text}\n` : '';
  };
  return blocks.flatMap((block, index) =>
    captionAt(index) ? [] : [{ block, caption: captionAt(index - 1) }],
  );
}

/**
 * Cuts a message down between blocks, keeping those nearest its two ends, where a request and a
 * conclusion stand. A block is cut inside only when little else could be kept.
 */
export function shorten(text: string, tokens: number, count: CountTokens): Shortened {
  const pieces = withCaptions(splitBlocks(text)).map(({ block, caption }) => ({
    block,
    caption,
    kept: '',
    rest: caption + block.text,
  }));
  const notice = count(`${CUT_NOTICE}\n\n`);
  let left = tokens - notice;

  const takeWhileFitting = (order: typeof pieces, share: number): void => {
    const floor = left * (1 - share);
    let skipped = false;
    for (const piece of order.filter((each) => !each.kept)) {
      const cost: number = count(`${piece.rest}\n\n`) + (skipped ? notice : 0);
      skipped = cost > left - floor;
      // Pasted text and code are bulk, and the words beyond them still matter.
      if (skipped && piece.block.kind === 'prose' && cost < tokens) return;
      if (skipped) continue;
      [piece.kept, piece.rest] = [piece.rest, ''];
      left -= cost;
    }
  };
  takeWhileFitting(pieces.toReversed(), 2 / 3);
  takeWhileFitting(pieces, 1);
  takeWhileFitting(pieces.toReversed(), 1);

  const cut = pieces.filter((piece) => !piece.kept);
  const largest = cut.find((piece) => piece.block.kind === 'prose') ?? cut[0];
  if (largest && left > tokens / 2 && (largest.block.kind === 'prose' || cut.length === pieces.length)) {
    const { kept, rest } = cutBlock(largest.block, left - 3 * notice - count(largest.caption), count);
    [largest.kept, largest.rest] = [largest.caption + kept, largest.caption + rest];
  }

  const shown = pieces.filter((piece, index) => piece.kept || index === 0 || pieces[index - 1]?.kept);
  return {
    kept: shown.map((piece) => piece.kept || CUT_NOTICE).join('\n\n'),
    rest: pieces.flatMap((piece) => piece.rest || []).join('\n\n'),
  };
}
