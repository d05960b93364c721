import { all, isHiddenByMarkup } from '../elements';
import type { Place } from '../site';

const PATH = /^(?:\/u\/(?<profile>\d+))?(?:\/app|\/gem\/(?<gem>[\w-]+))?(?:\/(?<id>[0-9a-f]{16}))?\/?$/;

export const temporaryButton = (): HTMLElement | null =>
  document.querySelector('temp-chat-button button, [data-test-id="temp-chat-button"]');

const hasTurns = (): boolean => document.querySelector('user-query') !== null;

/** What the page says: true for a temporary chat. The address says nothing. */
export function temporarySigns(): boolean[] {
  const pressed = temporaryButton()?.getAttribute('aria-pressed');
  const hasCard = all('.temporary-chat-card').some((card) => !isHiddenByMarkup(card));
  return [hasCard, ...(pressed ? [pressed === 'true'] : [])];
}

export function locate(): Place {
  const path = PATH.exec(location.pathname);
  const { profile = null, gem = null, id = null } = path?.groups ?? {};
  const temporary = temporarySigns().includes(true);
  const kind = !path ? 'other' : id || (temporary && hasTurns()) ? 'thread' : 'new';
  return { kind, threadId: id, temporary, container: gem, profile };
}
