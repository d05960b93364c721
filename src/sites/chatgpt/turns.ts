import type { Role, Turn } from '../../conversation/turn';
import { type Markup, readPrompt, readReply } from '../common/markdown';
import { all, outermost } from '../common/page/elements';
import { imagesIn } from '../common/page/images';
import type { MountedTurn } from '../site';
import { shown } from './surface';

export const EXCHANGE = '[data-turn-key]';
export const CLASSIC_TURN = '[data-testid^="conversation-turn-"], [data-turn][data-turn-id]';
export const ERROR = '[role="alert"], .text-token-text-error';
const MESSAGE = '[data-message-author-role]';
const ANSWER = '[data-markdown-text-style="assistant-message"], .markdown';
const SPEAKER = '[data-conversation-role="assistant"]';

const unit = (role: Role): string =>
  `[data-chatgpt-search-unit-key$=":${role}"], [data-content-search-unit-key$=":${role}"]`;

const MARKUP: Markup = {
  omit: `[data-testid*="citation"], a[alt], button:has(img) + div, [data-markdown-copy="exclude"], [data-thread-find-skip], .turn-action-controls, ${SPEAKER}, ${ERROR}`,
  code: '[data-markdown-copy="code-block"]',
};

/** The text's own boxes, or the whole message where they are not marked. */
function bodiesOf(message: Element, role: Role): Element[] {
  const bubble = message.querySelector('[data-user-message-bubble]');
  const bodies = outermost(all(role === 'user' ? '.whitespace-pre-wrap' : ANSWER, bubble ?? message));
  return bodies.length > 0 ? bodies.filter((body) => !body.closest(ERROR)) : [bubble ?? message];
}

function mounted(place: Omit<MountedTurn, 'read'>, messages: () => Element[]): MountedTurn {
  const { role, element, id } = place;
  const read = async (only?: 'answer'): Promise<Turn> => {
    const marked = messages().slice(only ? -1 : 0);
    const bodies = (marked.length > 0 ? marked : [element]).flatMap((message) => bodiesOf(message, role));
    // With the message unmarked, the speaker's heading is among what is read.
    const skip = bodies[0] === element && marked.length === 0 ? element.querySelector('h4, h5, h6') : null;
    return {
      role,
      text: await (role === 'user' ? readPrompt : readReply)(bodies, { ...MARKUP, skip }),
      parts: imagesIn(element, `${ANSWER}, [data-testid*="citation"]`),
      ids: id ? [id] : [],
    };
  };
  return { ...place, read };
}

function answerId(answer: Element): string | null {
  const attribute = 'data-chatgpt-selection-message-id';
  return (
    answer.getAttribute('data-chatgpt-search-message-ids')?.split(' ')[0] ||
    answer.querySelector(`[${attribute}]`)?.getAttribute(attribute) ||
    null
  );
}

/** One box of the shell holds a prompt and its answer. Interim text lies outside both units. */
function shellTurns(exchange: Element, first: boolean): MountedTurn[] {
  const turns: MountedTurn[] = [];
  const prompt = exchange.querySelector(unit('user'));
  if (prompt) {
    const id = exchange.getAttribute('data-turn-key');
    turns.push(mounted({ role: 'user', element: prompt, id, row: null, first }, () => [prompt]));
  }
  const answers = outermost(all(unit('assistant'), exchange));
  // An answer that is only an image has its heading, but no unit.
  const element = answers.at(-1) ?? exchange.querySelector(SPEAKER)?.parentElement;
  if (element && !element.contains(prompt)) {
    const id = answers[0] ? answerId(answers[0]) : null;
    turns.push(mounted({ role: 'assistant', element, id, row: null, first: false }, () => answers));
  }
  return turns;
}

function classicTurn(element: Element, numbered: boolean): MountedTurn[] {
  const message = element.querySelector(MESSAGE);
  const role = element.getAttribute('data-turn') ?? message?.getAttribute('data-message-author-role');
  if (role !== 'user' && role !== 'assistant') return [];
  const messageId = message?.getAttribute('data-message-id');
  const id = messageId && !/^(placeholder|request)-/.test(messageId) ? messageId : null;
  const number = /^conversation-turn-(\d+)$/.exec(element.getAttribute('data-testid') ?? '')?.[1];
  const row = numbered && number ? Number(number) : null;
  const first = role === 'user' && row !== null && row <= 1;
  return [mounted({ role, element, id, row, first }, () => all(MESSAGE, element))];
}

export function turns(): MountedTurn[] {
  const exchanges = shown(EXCHANGE);
  if (exchanges.length > 0) {
    // The shell numbers nothing. Only a chat that has no real id yet is sure to be at its start.
    const isUnsaved = exchanges.length === 1 && location.pathname.includes('/c/local-chatgpt');
    return exchanges.flatMap((exchange) => shellTurns(exchange, isUnsaved));
  }
  // While older pages wait on the server, the numbers count from the oldest one loaded.
  const numbered = !document.querySelector('[data-turn-id-container^="paginated-root"]');
  return shown(CLASSIC_TURN).flatMap((turn) => classicTurn(turn, numbered));
}
