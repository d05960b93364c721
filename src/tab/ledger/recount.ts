import { callWorker, type OpenedThread } from '../../messaging/worker';
import type { Family } from '../../tokens/family';
import type { Ledger } from './ledger';

/** Counts a ledger with another tokenizer. `opened` is the site's copy, already counted with it. */
export async function recount(ledger: Ledger, opened: OpenedThread | null, family: Family): Promise<void> {
  const { entries } = ledger;
  const turns = entries.flatMap(({ turn }) => turn ?? []);
  const stored = opened?.turns.slice(0, entries.length - turns.length) ?? [];
  const measured = stored.concat(await callWorker('measure', { turns, family }));
  for (const [position, { cost, tokens, exact }] of measured.entries()) {
    const entry = entries[position];
    if (entry) ledger.update(entry, { cost, tokens, exact });
  }
  ledger.compacted = opened?.compacted ?? null;
}
