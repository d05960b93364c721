import { applyPatch, structuredPatch } from 'diff';
import type { Edit } from '../../handoff/review';

/** Unchanged lines that must stand either side of a change. Fewer are tried where more have moved. */
const CONTEXTS = [3, 1];
/** Past this many changed lines the seed has been rewritten, and comparing would take long. */
const MOST_CHANGED_LINES = 500;

/** The user's changes, made again on a new seed. Null if the text around any of them is no longer there. */
export function carryOver({ base, text }: Edit, seed: string): Edit | null {
  if (seed === base) return { base, text };
  for (const context of CONTEXTS) {
    const patch = structuredPatch('', '', `${base}\n`, `${text}\n`, '', '', {
      context,
      maxEditLength: MOST_CHANGED_LINES,
    });
    const patched = patch && applyPatch(`${seed}\n`, patch);
    if (patched) return { base: seed, text: patched.slice(0, -1) };
  }
  return null;
}
