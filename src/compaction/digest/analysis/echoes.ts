import type { Passage } from '../text/passages';

const HAS_DIGIT = /\d/;
const FIGURE = /\d[\d,.]*/g;

/**
 * Counts the echoes of each sentence that comes turn after turn with other figures. It is a formula, such
 * as "That was step 4", or a value that keeps changing, and either way the last one says most.
 */
export function countEchoes(prose: Passage[]): void {
  const nextOf = { user: new Map<string, Passage>(), assistant: new Map<string, Passage>() };
  for (const passage of prose.toReversed()) {
    if (!HAS_DIGIT.test(passage.text)) continue;
    const formula = passage.text.replace(FIGURE, '').trim();
    const next = nextOf[passage.speech.role].get(formula);
    if (next) passage.echoes = next.echoes + (next.turn === passage.turn ? 0 : 1);
    nextOf[passage.speech.role].set(formula, passage);
  }
}
