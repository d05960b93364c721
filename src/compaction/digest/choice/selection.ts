import type { CountTokens } from '../../../tokens/family';
import type { Source } from '../analysis/source';
import type { Code, Passage } from '../text/passages';
import { explains, type Term } from '../text/passages';
import { INFORMATION } from './weights';

/** Rough costs of a speaker's name, a pair of fences and a mark for a gap. The finished text is counted. */
const FRAME = { speaker: 3, fences: 7, gap: 1, codeGap: 2 };
/** A chain of corrections is followed this far. */
const MOST_NEEDS = 6;

/** The passages chosen so far, what they cover, and what more would cost. */
export class Selection {
  readonly chosen = new Set<Passage>();
  /** What was taken together, oldest first. */
  readonly #steps: Passage[][] = [];
  readonly #novelty: Float64Array;
  readonly #opened = new Set<Code | number>();
  readonly #tokens = new Map<Passage, number>();
  readonly #count: CountTokens;

  constructor({ shown, terms }: Source, count: CountTokens) {
    this.#count = count;
    this.#novelty = new Float64Array(terms.length).fill(1);
    for (const passage of shown) this.#cover(passage);
  }

  /** 1 for a term that the seed lacks, and less for each of its passages that has it. */
  noveltyOf(term: Term): number {
    return this.#novelty[term.id] ?? 1;
  }

  hasOpened(code: Code): boolean {
    return this.#opened.has(code);
  }

  /** The passages not chosen yet, with all that they need. */
  complete(passages: Passage[]): Passage[] {
    const group = new Set(passages.filter((passage) => !this.chosen.has(passage)));
    const limit = group.size + MOST_NEEDS;
    for (const passage of group) {
      for (const need of passage.needs) if (group.size < limit && !this.chosen.has(need)) group.add(need);
    }
    return [...group];
  }

  costOf(group: Passage[]): number {
    let cost = 0;
    let before: Passage | undefined;
    for (const passage of group) {
      const { code, turn, text } = passage;
      const tokens = this.#tokens.get(passage) ?? this.#count(code ? `${text}\n` : ` ${text.trim()}\n`);
      this.#tokens.set(passage, tokens);
      cost += tokens;
      if (turn !== before?.turn && !this.#opened.has(turn))
        cost += FRAME.speaker + (passage.speech.prompted ? FRAME.gap : 0);
      else if (passage.index - 1 !== before?.index && !code) cost += FRAME.gap;
      if (code && code !== before?.code)
        cost += this.#opened.has(code) ? FRAME.codeGap : FRAME.fences + FRAME.codeGap;
      before = passage;
    }
    return cost;
  }

  take(group: Passage[]): void {
    this.#steps.push(group);
    for (const passage of group) {
      this.chosen.add(passage);
      this.#opened.add(passage.turn);
      if (passage.code) this.#opened.add(passage.code);
      this.#cover(passage);
    }
  }

  /** Gives back the latest choices until about `tokens` are free. False if there was nothing to give. */
  giveBack(tokens: number): boolean {
    const hadSteps = this.#steps.length > 0;
    for (let freed = 0; freed < tokens && this.#steps.length > 0; ) {
      const group = this.#steps.pop() ?? [];
      freed += Math.max(1, this.costOf(group));
      for (const passage of group) this.chosen.delete(passage);
    }
    return hadSteps;
  }

  #cover(passage: Passage): void {
    if (!explains(passage)) return;
    for (const term of passage.terms) this.#novelty[term.id] = this.noveltyOf(term) * INFORMATION.repeated;
  }
}
