import type { CountTokens } from '../../../tokens/family';
import type { SummaryJob } from '../../types';
import type { Code, Passage, Term } from '../text/passages';
import { readSummary, type Speech, toSpeeches } from '../text/speech';
import { splitPassages } from '../text/split';
import { indexTerms } from '../text/terms';
import { responseTo } from './exchanges';
import { linkPassages } from './links';
import { markRules } from './rules';
import { markVersions } from './versions';

/** What a digest is chosen from, analysed together with what the seed shows anyway. */
export interface Source {
  passages: Passage[];
  /** The same passages, speech by speech. */
  bySpeech: Passage[][];
  codes: Code[];
  /** Passages that the seed holds word for word. */
  shown: Passage[];
  /** What the first words of the active zone answer, if they cannot be understood alone. */
  leadsOn: Passage | undefined;
  terms: Term[];
  /** How many speeches there are, shown ones included. */
  turns: number;
}

export function analyse(before: Speech[], middle: Speech[], after: Speech[], count: CountTokens): Source {
  const speeches = [...before, ...middle, ...after];
  const { turns, passages, codes } = splitPassages(speeches);
  const terms = indexTerms(passages, count);
  markVersions(codes, turns);

  const isInMiddle = (passage: Passage | undefined): boolean =>
    passage !== undefined && passage.turn >= before.length && passage.turn < before.length + middle.length;
  const source = passages.filter(isInMiddle);
  const end = before.length + middle.length;
  const sourceTurns = turns.slice(before.length, end);
  linkPassages(source, sourceTurns);
  markRules(sourceTurns);
  const lastReply = sourceTurns.findLast((turn) => turn[0]?.speech.speaker === 'assistant');
  return {
    passages: source,
    bySpeech: sourceTurns,
    codes: codes.filter((code) => isInMiddle(code.passages[0])),
    shown: passages.filter((passage) => !isInMiddle(passage)),
    leadsOn: responseTo(lastReply ?? [], turns[end] ?? [])?.subject,
    terms,
    turns: speeches.length,
  };
}

/** `written` is a summary that the seed will hold already. */
export function analyseJob(
  { turns, previous, frozen, active, keep, count }: SummaryJob,
  written = '',
): Source {
  // A kept file is written out whole, so its lines need no other place.
  const files = keep.filter((text) => text.includes('\n'));
  const before = [...toSpeeches(frozen), ...[written, ...files].flatMap(readSummary)];
  return analyse(before, [...readSummary(previous), ...toSpeeches(turns)], toSpeeches(active), count);
}
