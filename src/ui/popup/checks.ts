import { formatCount, formatNumber } from '../../conversation/format';
import type { Findings } from '../../messaging/view';

/** One row of "Check this page". */
export interface Check {
  name: string;
  passed: boolean;
  detail: string;
}

const check = (name: string, passed: boolean, yes: string, no: string): Check => ({
  name,
  passed,
  detail: passed ? yes : no,
});

export function checksOf(found: Findings): Check[] {
  const { turns, mounted, limits } = found;
  const isRead = turns !== undefined;
  const window = `${formatNumber(limits.window)} tokens`;
  return [
    check(
      'Account read',
      found.plan !== undefined,
      `Plan: ${found.plan ?? 'not stated'}.`,
      found.accountProblem ?? 'Not asked for on this page, or not answered yet.',
    ),
    check(
      'Thread read',
      isRead,
      `${formatCount(turns ?? 0, 'message')}.`,
      found.threadProblem ??
        (found.hasId ? 'Not read yet.' : 'This chat has no address yet. Send a message, then check again.'),
    ),
    check(
      'Page agrees with the thread',
      isRead && found.agrees,
      `All ${mounted} on the page are in it.`,
      isRead
        ? `${found.paired} of the ${mounted} on the page are in it.`
        : `${mounted} on the page, and no thread to compare.`,
    ),
    check(
      'Window known',
      limits.confirmed,
      `${limits.model}: ${window}.`,
      `${limits.model} is unconfirmed; ${window} assumed.`,
    ),
    check('Composer found', found.composer, '', 'A seed cannot be placed, but can be copied.'),
    check('Scroller found', found.scroller, '', 'Earlier turns cannot be collected from the page.'),
  ];
}
