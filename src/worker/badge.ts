import { browser } from 'wxt/browser';
import type { Level } from '../budget/budget';
import type { TabMessages } from '../messaging/schemas';

const COLOURS: Record<Level, string> = { ok: '#1f7a63', warm: '#9a6700', full: '#c2410c', over: '#b42318' };

export async function showBadge(tabId: number, figure: TabMessages['showFigure']['figure']): Promise<void> {
  const percent = Math.min(figure?.percent ?? 0, 999);
  const text = figure ? `${percent}${figure.whole ? '%' : '+'}` : '';
  const title = figure ? `Carryover: ${figure.whole ? '' : 'at least '}${percent}% full` : 'Carryover';
  await Promise.all([
    browser.action.setBadgeText({ tabId, text }),
    browser.action.setTitle({ tabId, title }),
    browser.action.setBadgeBackgroundColor({ tabId, color: COLOURS[figure?.level ?? 'ok'] }),
    browser.action.setBadgeTextColor({ tabId, color: '#ffffff' }),
  ]);
}
