import { roomOf } from '../../budget/budget';
import { isSeed } from '../../compaction/seed/marker';
import { formatCount } from '../../conversation/format';
import { composedText } from '../../handoff/job';
import type { Plan } from '../../handoff/plan';
import { siteById } from '../../sites/list';
import type { CountTokens } from '../../tokens/family';

/** An `error` stops the hand-off. */
export interface Misfit {
  tone: 'error' | 'warning';
  text: string;
}

/** What is wrong with a seed that the user may have edited. */
export function misfitOf(seed: string, plan: Plan, count: CountTokens): Misfit | null {
  const { limits, order } = plan;
  if (!seed.trim()) return { tone: 'error', text: 'The seed is empty.' };
  const whole = composedText({ seed, message: order.message });
  const subject = order.message ? 'With your message under it, this' : 'This';
  const excesses = [
    [count(whole) - Math.min(limits.messageTokens, roomOf(limits, null)), 'token'],
    [whole.length - limits.messageCharacters, 'character'],
  ] as const;
  for (const [excess, unit] of excesses) {
    if (excess <= 0) continue;
    const text = `${subject} is ${formatCount(excess, unit)} more than ${siteById(order.site).name} takes in one message. Shorten it to continue.`;
    return { tone: 'error', text };
  }
  if (count(seed) > plan.largestBudget) {
    return {
      tone: 'warning',
      text: 'This is over the largest seed size, so the new thread will fill sooner.',
    };
  }
  if (isSeed(seed)) return null;
  const text =
    'Without its lines in square brackets, Carryover cannot take this seed apart when you compact again.';
  return { tone: 'warning', text };
}
