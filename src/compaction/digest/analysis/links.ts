import { DECISION, REJECTION } from '../cues/statements';
import { isFigure, OPENING_SENTENCES, type Passage, type Term } from '../text/passages';
import { countEchoes } from './echoes';
import { linkResponses } from './exchanges';
import { linkWithinTurn } from './lead-ins';

/** How much of a statement's subject a later one must share to count as being about the same thing. */
const SAME_SUBJECT = 0.5;
/** Less will do when the later one says that something changed. */
const SAME_SUBJECT_IF_CHANGED = 0.25;
/** A term in more of the passages than this is the chat's whole topic, not one idea in it. */
const COMMON_SHARE = 0.02;
const COMMON_AT_LEAST = 8;

/** The later passage that shares most of this one's subject, if it shares enough. */
function laterOnSubject(passage: Passage, latest: Map<Term, Passage>, total: number): Passage | undefined {
  const shared = new Map<Passage, number>();
  let whole = 0;
  for (const term of passage.terms) {
    if (isFigure(term) || term.kind === 'number') continue;
    const weight = Math.log(1 + total / term.passages);
    const later = latest.get(term);
    whole += weight;
    if (later && later.turn > passage.turn) shared.set(later, (shared.get(later) ?? 0) + weight);
  }
  for (const [later, weight] of shared) {
    if (weight >= whole * SAME_SUBJECT) return later;
    if (weight >= whole * SAME_SUBJECT_IF_CHANGED && DECISION.test(later.text)) return later;
  }
  return undefined;
}

/** A value needs the later statement that changed it. */
function linkToUpdates(prose: Passage[]): void {
  const latest = new Map<Term, Passage>();
  for (const passage of prose.filter(({ terms }) => terms.some(isFigure)).reverse()) {
    const update = laterOnSubject(passage, latest, prose.length);
    if (update) {
      passage.needs.push(update);
      passage.outdated = passage.terms.some((term) => isFigure(term) && !update.terms.includes(term));
    }
    // Earlier values pass over an echo, to the last value of all.
    if (passage.echoes > 0 || (passage.speech.role !== 'user' && !DECISION.test(passage.text))) continue;
    for (const term of passage.terms) latest.set(term, passage);
  }
}

/** An idea needs the user's rejection of it: at the start of their next message, or later and by name. */
function linkToRejections(passages: Passage[]): void {
  const common = Math.max(COMMON_AT_LEAST, passages.length * COMMON_SHARE);
  const byName = new Map<Term, Passage>();
  let opening: Passage | undefined;
  for (const passage of passages.toReversed()) {
    const byUser = passage.speech.role === 'user';
    if (!byUser && opening?.turn === passage.turn + 1) passage.needs.push(opening);
    if (passage.code) continue;
    const named = passage.terms.find((term) => byName.has(term));
    const rejection = named && byName.get(named);
    if (rejection) passage.needs.push(rejection);

    if (!byUser || !REJECTION.test(passage.text)) continue;
    if (passage.position < OPENING_SENTENCES) opening = passage;
    for (const term of passage.terms) {
      const isIdea = term.kind === 'name' || term.kind === 'identifier' || term.tokens > 1;
      if (isIdea && term.passages <= common && !byName.has(term)) byName.set(term, passage);
    }
  }
}

/** Gives each passage what it would mislead without. */
export function linkPassages(passages: Passage[], turns: Passage[][]): void {
  linkToRejections(passages);
  const prose = passages.filter((passage) => !passage.code);
  countEchoes(prose);
  linkToUpdates(prose);
  turns.forEach(linkWithinTurn);
  linkResponses(turns);
}
