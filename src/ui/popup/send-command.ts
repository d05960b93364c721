import { notice } from '../../messaging/notice';
import { askWorker, type ContinueIn } from '../../messaging/pages';
import { askTab } from '../../messaging/tab';
import type { Command, Notice } from '../../messaging/view';
import { requestAccess } from '../../platform/site-access';
import { siteById } from '../../sites/list';

async function copySeed(tabId: number): Promise<Notice> {
  const seed = await askTab('seed', undefined, tabId);
  if (seed === null)
    return notice('warning', 'No seed to copy', ['Your chat is unchanged. Compact it again.']);
  await navigator.clipboard.writeText(seed);
  return notice('success', 'Seed copied', ['Paste it into a new chat.']);
}

async function continueInOptionalSite(tabId: number, command: ContinueIn): Promise<Notice | null> {
  const site = siteById(command.site);
  const [, isAllowed] = await Promise.all([
    askWorker('continueOnceAllowed', { tabId, command }),
    requestAccess(site),
  ]);
  const advice = 'Carryover needs your permission to open a thread there. Your chat is unchanged.';
  return isAllowed ? null : notice('warning', `${site.name} is still off`, [advice]);
}

/** Carries out a button's command. Gives a notice only where the tab will not show one of its own. */
export async function sendCommand(tabId: number, command: Command): Promise<Notice | null> {
  try {
    if (command.type === 'copy-seed') return await copySeed(tabId);
    if (command.type === 'compact' && command.site && siteById(command.site).optional) {
      return await continueInOptionalSite(tabId, { ...command, site: command.site });
    }
    await askTab('command', command, tabId);
    return null;
  } catch {
    return notice('error', 'That did not go through', [
      'Your chat is unchanged. Try again, or reload its tab.',
    ]);
  }
}
