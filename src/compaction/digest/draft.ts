import type { CountTokens } from '../../tokens/family';
import type { Source } from './analysis/source';
import { Selection } from './choice/selection';
import { renderDigest } from './render';
import { bareText, lastOfEach, type Passage } from './text/passages';

const SHORT_REMARK = 120;

const isShortRemarkOfUsers = ({ speech, text }: Passage): boolean =>
  speech.role === 'user' && text.length <= SHORT_REMARK;

/** A digest as it is being written. */
export class Draft {
  readonly selection: Selection;
  readonly rules: Set<Passage>;
  /** What the user chose to keep that is not one passage of the source: a whole file, say. */
  readonly #kept: string[] = [];
  readonly #source: Source;
  readonly #roomAfter: (text: string) => number;

  constructor(source: Source, count: CountTokens, roomAfter: (text: string) => number) {
    this.#source = source;
    this.#roomAfter = roomAfter;
    this.selection = new Selection(source, count);
    const rules = lastOfEach(
      source.passages.filter(({ rule }) => rule),
      source.shown,
    );
    // Words that took a rule back stand beside it, or the list would say that it still holds.
    const amendments = rules.flatMap((rule) => rule.needs).filter(isShortRemarkOfUsers);
    this.rules = new Set([...rules, ...amendments]);
  }

  left(): number {
    return this.#roomAfter(this.#render());
  }

  keep(texts: string[]): void {
    if (texts.length === 0) return;
    const byText = new Map(this.#source.passages.map((passage) => [bareText(passage), passage]));
    for (const text of texts) {
      const passage = byText.get(text.trim());
      if (passage) this.takeInTurn([[passage]], this.left());
      if (passage && this.selection.chosen.has(passage)) continue;
      this.#kept.push(text);
      if (this.left() < 0) this.#kept.pop();
    }
  }

  /** Takes each group that fits in what is left of `tokens`. */
  takeInTurn(groups: Passage[][], tokens: number): void {
    let left = tokens;
    for (const passages of groups) {
      const group = this.selection.complete(passages);
      const cost = this.selection.costOf(group);
      if (cost > left) continue;
      this.selection.take(group);
      left -= cost;
    }
  }

  /** Costs are estimated passage by passage, so the last choices may have to go. */
  finish(): string {
    for (let left = this.left(); left < 0 && this.selection.giveBack(-left); ) left = this.left();
    return this.#render();
  }

  #render(): string {
    return renderDigest(this.selection.chosen, this.rules, this.#kept);
  }
}
