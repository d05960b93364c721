import type { Details } from '../../messaging/view';
import { COST_KINDS, type CostKind, noCost } from '../../tokens/cost';
import { isExact } from '../../tokens/family';
import type { Entry } from '../ledger/ledger';
import type { Tab } from '../tab';

const LARGEST_TURNS = 5;

/** The running total at the end of each round. */
function totalsByRound(entries: Entry[], start: number): number[] {
  const totals: number[] = [];
  let total = start;
  for (const entry of entries) {
    total += entry.tokens;
    if (entry.role === 'user' || totals.length === 0) totals.push(total);
    else totals[totals.length - 1] = total;
  }
  return totals;
}

export function detailsOf(tab: Tab): Details {
  const { ledger, facts } = tab.visit.chat;
  const { compactedTurns } = ledger;
  const held = ledger.entries.slice(compactedTurns);
  const summaryTokens = compactedTurns > 0 ? (ledger.compacted?.tokens ?? 0) : 0;
  const cost = { ...noCost(), replies: summaryTokens };
  const estimated = new Set<CostKind>(isExact(tab.limits().family) ? ['images'] : COST_KINDS);
  for (const entry of held) {
    for (const kind of COST_KINDS) cost[kind] += entry.cost[kind];
    if (!entry.exact && entry.cost.files > 0) estimated.add('files');
    if (entry.turn && entry.role === 'assistant') estimated.add('replies').add('code');
  }
  return {
    cost,
    estimated: [...estimated],
    largest: held
      .toSorted((a, b) => b.tokens - a.tokens)
      .slice(0, LARGEST_TURNS)
      .map(({ position, role, tokens, opening }) => ({ position, role, tokens, opening })),
    totals: totalsByRound(held, summaryTokens),
    unseen: facts?.unseen ?? [],
    compactedTurns,
  };
}
