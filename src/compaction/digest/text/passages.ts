import type { CodeBlock } from '../../../conversation/blocks';
import type { ShownPart } from '../../../conversation/turn-markdown';
import type { Speech } from './speech';

/** `value` is a number with the word beside it, as in "4 hours". */
export type TermKind = 'identifier' | 'number' | 'value' | 'name' | 'word';

export interface Term {
  /** Its place in the list of all terms. */
  id: number;
  /** As it was first written. */
  text: string;
  /** What its spellings share: only identifiers differ by case. */
  key: string;
  kind: TermKind;
  /** In how many passages and turns it stands, and the last of those turns. */
  passages: number;
  turns: number;
  lastTurn: number;
  firstPassage: number;
  lastPassage: number;
  byAssistant: boolean;
  inProse: boolean;
  /** Set in backticks within a sentence. */
  quoted: boolean;
  /** Seen after the first word of a passage, where a capital means a name. */
  midSentence: boolean;
  carried: boolean;
  /** Its tokens: a tokenizer spells common words in one, so this is a measure of rarity in any language. */
  tokens: number;
}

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
  /** It is not the start of its sentence. */
  midSentence: boolean;
  /** More followed it in its turn. */
  followed: boolean;
  /** It is among the first sentences of its turn, and the turn before ended on a question. */
  answers: boolean;
  /** Its place in its turn. */
  position: number;
  /** The length of its turn, less the code if it is prose. */
  turnLength: number;
  /** Distinct words, names and values. */
  terms: Term[];
  /** What must be kept with it, or it would mislead. */
  needs: Passage[];
  /** It is a heading, or a line in bold that serves as one. */
  heads: boolean;
  /** What introduces the list or table that it is in. */
  leadIn: Passage | undefined;
  /** It is one of the user's standing rules. */
  rule: boolean;
  /** An offer that was not taken up, or a line of a definition that was rewritten. */
  lapsed: boolean;
  /** It gives a value that a later passage changed. */
  outdated: boolean;
  /** In how many later turns its speaker says the same, but for the figures. */
  echoes: number;
}

/** How many of a message's first sentences can be its response to the one before. */
export const OPENING_SENTENCES = 2;

const TASK_BOX = /^[-*] \[.\] /;
export const BULLET = /^[-*+•]\s+(?!\[)/;

export const isFigure = ({ kind, text }: Term): boolean =>
  kind === 'value' || (kind === 'identifier' && /^\d/.test(text));

/** A passage with hardly an ordinary word names its terms without saying anything of them. */
export function explains({ terms }: Passage): boolean {
  let words = 0;
  for (const term of terms) if (term.kind === 'word' && ++words === 2) return true;
  return false;
}

/** A block without the definitions that were rewritten later. */
export const currentLines = ({ passages }: Code): Passage[] => passages.filter(({ lapsed }) => !lapsed);

/** A passage's text as it stands alone, out of its list. */
export const bareText = ({ text }: Passage): string => text.trim().replace(BULLET, '');

/** A task's box, ticked or not, does not make it another sentence. */
const wordingOf = ({ text }: Passage): string => (text[2] === '[' ? text.replace(TASK_BOX, '') : text).trim();

/** Of passages that say the same, the last, and none that the seed shows anyway. */
export function lastOfEach(passages: Passage[], shown: Passage[]): Passage[] {
  const said = { user: new Set<string>(), assistant: new Set<string>() };
  const isNew = (passage: Passage): boolean => {
    const wordings = said[passage.speech.role];
    return wordings.size < wordings.add(wordingOf(passage)).size;
  };
  shown.forEach(isNew);
  return passages.toReversed().filter(isNew).reverse();
}
