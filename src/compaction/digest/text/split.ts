import { type CodeBlock, splitBlocks } from '../../../conversation/blocks';
import { readCaption } from '../../../conversation/turn-markdown';
import { FULL_STOP, QUESTION } from '../cues/statements';
import { proseLines } from './lines';
import { BULLET, type Code, type Passage } from './passages';
import { LONGEST_SENTENCE, splitSentences } from './sentences';
import type { Speech } from './speech';

const ANSWER_SENTENCES = 3;
const HEADING_MARK = /^\s{0,3}#{1,6}\s+/;
const HEADING = /^#{1,6}\s|^\*\*[^*]+\*\*:?$/;
const BOLD_OUTSIDE_CODE = /(`[^`]+`)|(?<![\w*])\*\*([^\s*][^*]{0,200})\*\*(?!\w)/g;
const CARRIED_GAP = /(?:^| )…(?: |$)/;
const DIVIDER = /^[\s|:*_=-]+$/;

/** Emphasis and heading marks cost tokens and say nothing out of their place. */
function plain(line: string): string {
  const text = line.replace(HEADING_MARK, '').trim();
  return text.includes('**') ? text.replace(BOLD_OUTSIDE_CODE, '$1$2') : text;
}

/** How long a turn was. What a digest kept of a reply is short, but the reply was as long as any. */
function fullLength({ speaker, carried }: Speech, length: number, typicalReply: number): number {
  return carried && speaker === 'assistant' ? Math.max(length, typicalReply / 2) : length;
}

/** `turns` has the passages of each speech. */
export function splitPassages(speeches: Speech[]): {
  turns: Passage[][];
  passages: Passage[];
  codes: Code[];
} {
  const passages: Passage[] = [];
  const codes: Code[] = [];

  const replies = speeches.filter(({ role, carried }) => role === 'assistant' && !carried);
  const typicalReply = replies.reduce((sum, { text }) => sum + text.length / replies.length, 0);

  const turns = speeches.map((speech, turn) => {
    const first = passages.length;
    const asked = QUESTION.test(passages.at(-1)?.text ?? '');
    const blocks = splitBlocks(speech.text);
    const prose = blocks.reduce((sum, block) => sum + (block.kind === 'prose' ? block.text.length : 0), 0);
    const markFollowed = (): void => {
      const last = passages.at(-1);
      if (last?.speech === speech) last.followed = true;
    };
    const add = (texts: string[], code: Code | undefined, startsLine: boolean, afterGap: boolean): void => {
      texts.forEach((text, position) => {
        const passage: Passage = {
          index: passages.length,
          text,
          speech,
          turn,
          code,
          startsLine: startsLine && position === 0,
          afterGap: afterGap && position === 0,
          midSentence: position > 0 && !FULL_STOP.test(texts[position - 1] ?? ''),
          followed: false,
          position: passages.length - first,
          answers: asked && passages.length < first + ANSWER_SENTENCES,
          turnLength: fullLength(speech, code ? speech.text.length : prose, typicalReply),
          terms: [],
          needs: [],
          heads: false,
          leadIn: undefined,
          rule: false,
          lapsed: false,
          outdated: false,
          echoes: 0,
        };
        markFollowed();
        passages.push(passage);
        code?.passages.push(passage);
      });
    };

    const addProse = (line: string): void => {
      if (DIVIDER.test(line)) return;
      if (speech.speaker === 'rules') {
        add([line.replace(BULLET, '')], undefined, true, false);
        return;
      }
      // In a user's message, what looks like Markdown is as often pasted code.
      const text = speech.role === 'user' ? line : plain(line);
      const start = passages.length;
      (speech.carried ? text.split(CARRIED_GAP) : [text]).forEach((stretch, position) => {
        if (position > 0) markFollowed();
        if (stretch) add(splitSentences(stretch), undefined, true, position > 0);
      });
      const opener = passages[start];
      if (opener && text !== line) opener.heads = HEADING.test(line);
    };

    const addCode = (block: CodeBlock): void => {
      const before = passages.at(-1);
      const part = before?.speech === speech && !before.code ? readCaption(before.text) : undefined;
      const code: Code = { block, passages: [], part, superseded: false, revised: false };
      for (const line of block.lines) {
        add(line.length > LONGEST_SENTENCE / 2 ? splitSentences(line) : [line], code, true, false);
      }
      if (part && before) for (const passage of code.passages) passage.needs.push(before);
      codes.push(code);
    };

    for (const block of blocks) {
      if (block.kind === 'code') addCode(block);
      else for (const line of proseLines(block.text, !speech.carried)) addProse(line);
    }
    return passages.slice(first);
  });
  return { turns, passages, codes };
}
