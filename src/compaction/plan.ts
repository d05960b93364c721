import type { CountTokens } from '../tokens/family';
import { lastRoundLimit, partition, tokensOf } from './partition';
import type { Message } from './seed/format';
import { renderMessage } from './seed/render';
import { shorten } from './shorten';
import type { Thread } from './thread';
import type { SourceTurn } from './types';

/** Of the room: an opening request is frozen whole up to the first share, or else cut to the second. */
const OPENING_LIMIT = 0.3;
const CUT_OPENING_SHARE = 0.15;
/** Of the room after the frozen zone: what is kept of a last round that cannot be kept whole. */
const CUT_ROUND_SHARE = 0.4;

export interface Sized extends Message {
  /** With its heading in the seed. */
  tokens: number;
}

export interface Plan {
  opening: Message[];
  compress: SourceTurn[];
  active: Message[];
  /** Where the zones meet among the thread's messages. A message that was cut counts where it is shown. */
  frozenEnd: number;
  compressEnd: number;
  notes: string[];
}

export interface PlanInput {
  thread: Thread;
  messages: Sized[];
  /** Tokens for turns and summary: the budget less the seed's headings and the pins. */
  room: number;
  keepTokens: number;
  activeRounds: number | undefined;
  size: CountTokens;
}

export const sized = (message: Message, size: CountTokens): Sized => ({
  ...message,
  tokens: size(`${renderMessage(message)}\n\n`),
});

export const toTurn = ({ role, text }: Message): SourceTurn => ({ role, text, parts: [], ids: [] });

/** Fits messages in `tokens`. The user's are served first, but leave a share for the reply. */
function cutToFit(messages: Sized[], tokens: number, size: CountTokens, cutFrom: SourceTurn['cutFrom']) {
  const replies = tokensOf(messages.filter((message) => message.role === 'assistant'));
  const asked = tokensOf(messages) - replies;
  const forUser = Math.min(asked, tokens - Math.min(replies, tokens / 4));
  const kept: Sized[] = [];
  const rest: SourceTurn[] = [];
  for (const message of messages) {
    const share = message.role === 'user' ? forUser / asked : (tokens - forUser) / replies;
    const heading = sized({ ...message, text: '' }, size).tokens;
    const cut = share < 1 ? shorten(message.text, message.tokens * share - heading, size) : undefined;
    kept.push(cut ? sized({ ...message, text: cut.kept }, size) : message);
    if (cut?.rest) rest.push({ ...toTurn({ ...message, text: cut.rest }), cutFrom });
  }
  return { kept, rest };
}

/** Splits the turns that are too large to keep whole, and shares the thread among the three zones. */
export function plan({ thread, messages, room, keepTokens, activeRounds, size }: PlanInput): Plan {
  const frozenEnd = thread.openingEnd;
  const previousTokens = thread.previous ? size(thread.previous) : 0;
  const lastStart = Math.max(
    frozenEnd,
    messages.findLastIndex((message) => message.role === 'user'),
  );
  const lastRound = activeRounds === 0 ? [] : messages.slice(lastStart);
  const notes: string[] = [];

  let opening = { kept: messages.slice(0, frozenEnd), rest: [] as SourceTurn[] };
  const openingTokens = tokensOf(opening.kept);
  const afterOpening = room - openingTokens;
  const allFits = tokensOf(messages) + previousTokens <= room;
  const crowdsLastRound =
    tokensOf(lastRound) > lastRoundLimit(afterOpening) &&
    tokensOf(lastRound) <= lastRoundLimit(room * (1 - CUT_OPENING_SHARE));
  if (!allFits && (openingTokens > room * OPENING_LIMIT || crowdsLastRound)) {
    const spare = room / 2 - (tokensOf(messages) - openingTokens) - previousTokens;
    opening = cutToFit(opening.kept, Math.max(room * CUT_OPENING_SHARE, spare), size, 'opening request');
    notes.push('The opening message is too large to keep whole, so part of it is summarised.');
  }

  const turns = [...opening.kept, ...messages.slice(frozenEnd)];
  const { compressEnd } = partition({
    turns,
    frozenEnd,
    budget: room,
    pinTokens: 0,
    previousTokens: previousTokens + (opening.rest.length > 0 ? room * OPENING_LIMIT : 0),
    keepTokens,
    activeRounds,
  });

  const isLastRoundCut = lastRound.length > 0 && compressEnd === messages.length;
  const activeStart = isLastRoundCut ? lastStart : compressEnd;
  let active = { kept: messages.slice(activeStart), rest: [] as SourceTurn[] };
  if (isLastRoundCut) {
    const left = room - tokensOf(opening.kept);
    const earlier = tokensOf(messages.slice(frozenEnd, lastStart)) + openingTokens + previousTokens;
    const asked = tokensOf(lastRound.filter((message) => message.role === 'user'));
    const askedWhole = (asked * 4) / 3 <= lastRoundLimit(left) ? (asked * 4) / 3 : 0;
    const tokens = Math.max(left * CUT_ROUND_SHARE, askedWhole, lastRoundLimit(left) - earlier);
    active = cutToFit(lastRound, tokens, size, 'last round');
    notes.push('The last round is too large to keep whole, so part of it is summarised.');
  }

  return {
    opening: opening.kept,
    compress: [...opening.rest, ...messages.slice(frozenEnd, activeStart).map(toTurn), ...active.rest],
    active: active.kept,
    frozenEnd,
    compressEnd: activeStart,
    notes,
  };
}
