import { OPTION } from '../cues/exchanges';
import { FULL_STOP, QUALIFIER } from '../cues/statements';
import { LIST_ITEM } from '../text/lines';
import type { Passage } from '../text/passages';

const COLON = /[:：]$/;
const LONGEST_LEAD_IN = 160;

/** Gives each item of a list, and each row of a table, the line that introduces it. */
function findLeadIns(turn: Passage[]): void {
  let leadIn: Passage | undefined;
  let inList = false;
  for (const passage of turn) {
    if (passage.code) continue;
    const { text, startsLine, afterGap } = passage;
    const isRow = text.startsWith('|');
    if (startsLine) inList = LIST_ITEM.test(text) || (isRow && !!leadIn?.text.startsWith('|'));
    // An earlier digest dropped the bullet of an item that follows a gap.
    if (afterGap) inList = !!leadIn && COLON.test(leadIn.text);
    if (inList) passage.leadIn = leadIn;
    else leadIn = isRow || text.length < LONGEST_LEAD_IN ? passage : undefined;
  }
}

/** Rows need their header, and items a lead-in such as "Avoid:" or "You have three options." */
function linkToLeadIns(turn: Passage[]): void {
  let judged: Passage | undefined;
  let qualifies = false;
  for (const passage of turn) {
    const { leadIn } = passage;
    if (!leadIn) continue;
    if (leadIn !== judged) {
      const { text } = leadIn;
      qualifies =
        text.startsWith('|') || OPTION.test(text) || (!FULL_STOP.test(text) && QUALIFIER.test(text));
      judged = leadIn;
    }
    if (qualifies) passage.needs.push(leadIn);
  }
}

/** All that stands under a heading such as "Option B" needs it, code too. */
function linkToOptionHeadings(turn: Passage[]): void {
  let heading: Passage | undefined;
  for (const passage of turn) {
    const { heads, speech, code, startsLine, text } = passage;
    // An earlier digest dropped the marks of a heading.
    const mayHaveHeaded = speech.carried && !code && startsLine && !FULL_STOP.test(text) && OPTION.test(text);
    if (heads || mayHaveHeaded) heading = OPTION.test(text) ? passage : undefined;
    else if (heading) passage.needs.push(heading);
  }
}

/** A sentence that ends on a colon says nothing without what it introduces. */
function linkToSequels(turn: Passage[]): void {
  turn.forEach((passage, position) => {
    const next = turn[position + 1];
    if (passage.code || !next || next.code || next.afterGap) return;
    if (COLON.test(passage.text)) passage.needs.push(next);
  });
}

/** Gives each passage of a turn what introduces it, and each introduction its sequel. */
export function linkWithinTurn(turn: Passage[]): void {
  findLeadIns(turn);
  linkToLeadIns(turn);
  linkToOptionHeadings(turn);
  linkToSequels(turn);
}
