import { all, isHiddenByMarkup } from '../common/page/elements';
import type { Place } from '../site';

const PATH = /^(?:\/u\/(?<profile>\d+))?(?:\/app|\/gem\/(?<gem>[\w-]+))?(?:\/(?<id>[0-9a-f]{16}))?\/?$/;

export const temporaryButton = (): HTMLElement | null =>
  document.querySelector('temp-chat-button button, [data-test-id="temp-chat-button"]');

/** What the page says: true for a temporary chat. The address says nothing. */
export function temporarySigns(): boolean[] {
  const pressed = temporaryButton()?.getAttribute('aria-pressed');
  const hasCard = all('.temporary-chat-card').some((card) => !isHiddenByMarkup(card));
  return [hasCard, ...(pressed ? [pressed === 'true'] : [])];
}

let openedTemporary = false;
/** True at first: the script may start in mid-chat, when the card has gone. */
let wasTemporary = true;
let temporaryPrompt: WeakRef<Element> | null = null;

/** The card may go with the first message, so the chat stays temporary while that message is on the page. */
function isTemporary(firstPrompt: Element | null, id: string | null): boolean {
  const isShown = temporarySigns().includes(true);
  if (firstPrompt && (isShown || openedTemporary)) temporaryPrompt = new WeakRef(firstPrompt);
  openedTemporary = isShown && !firstPrompt;
  // Messages with no id are an ordinary chat's only if it was seen to be one.
  const goesOn = wasTemporary && firstPrompt !== null && id === null;
  wasTemporary = isShown || goesOn || temporaryPrompt?.deref()?.isConnected === true;
  return wasTemporary;
}

export function locate(): Place {
  const path = PATH.exec(location.pathname);
  const { profile = null, gem = null, id = null } = path?.groups ?? {};
  const firstPrompt = document.querySelector('user-query');
  const temporary = isTemporary(firstPrompt, id);
  const kind = !path ? 'other' : id || (temporary && firstPrompt) ? 'thread' : 'new';
  return { kind, threadId: id, temporary, container: gem, profile };
}
