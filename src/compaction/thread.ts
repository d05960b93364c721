import { mendFences } from '../conversation/blocks';
import type { Turn } from '../conversation/turn';
import { nameOf, shownParts, textOf, turnToMarkdown } from '../conversation/turn-markdown';
import type { Message } from './seed/format';
import { openSeed, pinsOf } from './seed/parse';
import type { SourceTurn } from './types';

/** A conversation as if it had never been moved: the seed that it began with is taken apart. */
export interface Thread {
  messages: Message[];
  /** How many messages, from the start, make the opening request. */
  openingEnd: number;
  /** It began with a seed. */
  continued: boolean;
  pins: Message[];
  previous: string;
  /** Images and binary files, oldest first. */
  missing: string[];
}

export const toMessage = (turn: Turn): Message => ({ role: turn.role, text: turnToMarkdown(turn) });

export const toTurn = ({ role, text }: Message): SourceTurn => ({ role, text, parts: [], ids: [] });

const toMessages = (turns: Turn[]): Message[] => turns.map(toMessage).filter((message) => message.text);

const missingFrom = (turns: Turn[]): string[] =>
  turns
    .flatMap(shownParts)
    .filter((part) => textOf(part) === undefined)
    .map((part) => `${part.kind} ${nameOf(part)}`);

/** A pin that has been through a renderer is still the same pin. */
function distinct(pins: Message[]): Message[] {
  const seen = new Set<string>();
  return pins.filter(({ role, text }) => {
    const key = role + mendFences(text).replace(/\s+/g, '');
    return text.trim() && !seen.has(key) && seen.add(key);
  });
}

export function unfold(turns: Turn[], pins: Message[], unpinned: string[] = []): Thread {
  const opened = openSeed(turns);
  if (!opened) {
    const messages = toMessages(turns);
    const openingEnd = messages.findIndex((message) => message.role === 'user') + 1;
    return {
      messages,
      openingEnd,
      continued: false,
      pins: distinct(pins),
      previous: '',
      missing: missingFrom(turns),
    };
  }
  const { seed } = opened;
  const stillPinned = pinsOf(seed).filter((pin) => !unpinned.includes(pin.id));
  return {
    messages: [...seed.opening, ...seed.active, ...toMessages(opened.turns)],
    openingEnd: seed.opening.length,
    continued: true,
    pins: distinct([...stillPinned, ...pins]),
    previous: seed.summary,
    missing: [...seed.missing, ...missingFrom(turns)],
  };
}
