import { roundStarts } from '../conversation/rounds';
import type { CountTokens } from '../tokens/family';
import { lastRoundLimit, partition } from './partition';
import type { Message } from './seed/format';
import { renderMessage } from './seed/render';
import { shorten, wordTokens } from './shorten';
import { type Sized, sized, tokensOf } from './sized';
import { type Thread, toTurn } from './thread';
import type { SourceTurn } from './types';

/** Of the room: an opening request is frozen whole up to the first share, or else cut to the second. */
const OPENING_LIMIT = 0.3;
const CUT_OPENING_SHARE = 0.15;
/** What one seed froze, the next freezes too, unless it is a much smaller seed. */
const FROZEN_AGAIN_LIMIT = 0.6;
/** Of the room after the frozen zone: what is kept of a last round that cannot be kept whole. */
const CUT_ROUND_SHARE = 0.4;
const LEAST_REPLY_SHARE = 0.25;
const HEADING_SLACK = 2;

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
  pinTokens: number;
  keepTokens: number;
  activeRounds: number | undefined;
  size: CountTokens;
}

interface Cut {
  kept: Sized[];
  rest: SourceTurn[];
}

/** Fits messages in `tokens`. The user's are served first: if they are cut too, the reply gets a share. */
function cutToFit(messages: Sized[], tokens: number, size: CountTokens, cutFrom: SourceTurn['cutFrom']): Cut {
  const replies = tokensOf(messages.filter((message) => message.role === 'assistant'));
  const asked = tokensOf(messages) - replies;
  const forUser = asked < tokens ? asked : tokens - Math.min(replies, tokens * LEAST_REPLY_SHARE);
  const kept: Sized[] = [];
  const rest: SourceTurn[] = [];
  for (const message of messages) {
    const share = message.role === 'user' ? forUser / asked : (tokens - forUser) / replies;
    const heading = sized({ ...message, text: '' }, size).tokens;
    const cut = share < 1 ? shorten(message, message.tokens * share - heading, size) : undefined;
    kept.push(cut ? sized({ ...message, text: cut.kept }, size) : message);
    if (cut?.rest) rest.push({ ...toTurn({ ...message, text: cut.rest }), cutFrom });
  }
  return { kept, rest };
}

/** An opening request that cannot be frozen whole keeps its words, and its bulk is summarised. */
function freezeOpening({ thread, messages, room, size }: PlanInput, previousTokens: number): Cut {
  const opening = messages.slice(0, thread.openingEnd);
  const limit = room * (thread.continued ? FROZEN_AGAIN_LIMIT : OPENING_LIMIT);
  const others = tokensOf(messages) - tokensOf(opening) + previousTokens;
  if (tokensOf(opening) <= Math.max(limit, room - others)) return { kept: opening, rest: [] };

  const words = opening.reduce(
    (sum, message) => sum + wordTokens(renderMessage(message), size) + HEADING_SLACK,
    0,
  );
  const tokens = Math.max(room * CUT_OPENING_SHARE, room / 2 - others, words <= limit ? words : 0);
  return cutToFit(opening, tokens, size, 'opening request');
}

/** The user's turn is kept whole if it can be, and the summary keeps only the room that it can use. */
function cutLastRound(round: Sized[], room: number, limit: number, earlier: number, size: CountTokens): Cut {
  const asked = tokensOf(round.filter((message) => message.role === 'user'));
  const withReply = Math.min(limit, asked / (1 - LEAST_REPLY_SHARE));
  const tokens = Math.max(room * CUT_ROUND_SHARE, limit - earlier, asked < limit ? withReply : 0);
  return cutToFit(round, Math.min(tokens, limit), size, 'last round');
}

/** Splits the turns that are too large to keep whole, and shares the thread among the three zones. */
export function plan(input: PlanInput): Plan {
  const { thread, messages, keepTokens, activeRounds, size } = input;
  const frozenEnd = thread.openingEnd;
  const previousTokens = thread.previous ? size(thread.previous) : 0;
  const opening = freezeOpening(input, previousTokens);
  const bulkTokens = opening.rest.length > 0 ? input.room * OPENING_LIMIT : 0;

  let { compressEnd } = partition({
    turns: [...opening.kept, ...messages.slice(frozenEnd)],
    frozenEnd,
    budget: input.room + input.pinTokens,
    pinTokens: input.pinTokens,
    previousTokens: previousTokens + bulkTokens,
    keepTokens,
    activeRounds,
  });

  let active: Cut = { kept: messages.slice(compressEnd), rest: [] };
  if (active.kept.length === 0 && compressEnd > frozenEnd && activeRounds !== 0) {
    compressEnd = Math.max(frozenEnd, roundStarts(messages).at(-1) ?? 0);
    const room = input.room - tokensOf(opening.kept);
    const earlier = tokensOf(messages.slice(frozenEnd, compressEnd)) + previousTokens + bulkTokens;
    active = cutLastRound(messages.slice(compressEnd), room, lastRoundLimit(room, keepTokens), earlier, size);
  }

  return {
    opening: opening.kept,
    compress: [...opening.rest, ...messages.slice(frozenEnd, compressEnd).map(toTurn), ...active.rest],
    active: active.kept,
    frozenEnd,
    compressEnd,
    notes: [
      ...(opening.rest.length > 0
        ? ['The opening message is too large to keep whole, so part of it is summarised.']
        : []),
      ...(active.rest.length > 0
        ? ['The last round is too large to keep whole, so part of it is summarised.']
        : []),
    ],
  };
}
