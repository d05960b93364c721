import { type CodeBlock, splitBlocks } from '../../conversation/blocks';
import { readCaption, type ShownPart } from '../../conversation/turn-markdown';
import { LONGEST_SENTENCE, splitSentences } from './sentences';
import type { Speech } from './speech';
import type { Term } from './terms';

export const GAP = '…';

export interface Code {
  block: CodeBlock;
  passages: Passage[];
  /** The kind of part that the block holds, if it is one. */
  part?: { kind: ShownPart['kind']; name: string };
  /** A later block is a newer version of this one. */
  superseded: boolean;
  /** This block is a newer version of an earlier one. */
  revised: boolean;
}

/** A sentence or a line of code: the least that a digest keeps or drops. */
export interface Passage {
  index: number;
  text: string;
  speech: Speech;
  /** Which speech, counting from the first. */
  turn: number;
  code: Code | undefined;
  startsLine: boolean;
  /** An earlier digest left something out just before it. */
  afterGap: boolean;
  /** Distinct words, names and values. */
  terms: Term[];
  /** What must be kept with it, or it would mislead. */
  needs: Passage[];
}

const HEADING_MARK = /^\s{0,3}#{1,6}\s+/;
const BOLD_OUTSIDE_CODE = /(`[^`]+`)|(?<![\w*])\*\*([^\s*][^*]{0,200})\*\*(?!\w)/g;
const CARRIED_GAP = /(?:^| )…(?: |$)/;
const RULE_LINE = /^[\s|:*_=-]+$/;

/** Emphasis and heading marks cost tokens and say nothing out of their place. */
function plain(line: string): string {
  const text = line.replace(HEADING_MARK, '').trim();
  return text.includes('**') ? text.replace(BOLD_OUTSIDE_CODE, '$1$2') : text;
}

export function splitPassages(speeches: Speech[]): { passages: Passage[]; codes: Code[] } {
  const passages: Passage[] = [];
  const codes: Code[] = [];

  speeches.forEach((speech, turn) => {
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
          terms: [],
          needs: [],
        };
        passages.push(passage);
        code?.passages.push(passage);
      });
    };

    const addProse = (line: string): void => {
      if (RULE_LINE.test(line)) return;
      const text = speech.speaker === 'rules' ? line.replace(/^\s*[-*]\s+/, '') : plain(line);
      if (speech.speaker === 'rules') add([text], undefined, true, false);
      else {
        (speech.carried ? text.split(CARRIED_GAP) : [text]).forEach((stretch, position) => {
          if (stretch) add(splitSentences(stretch), undefined, true, position > 0);
        });
      }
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

    for (const block of splitBlocks(speech.text)) {
      if (block.kind === 'code') addCode(block);
      else for (const line of block.text.split('\n')) addProse(line);
    }
  });
  return { passages, codes };
}
