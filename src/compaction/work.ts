import type { CountTokens } from '../tokens/family';
import { listMissing, noteOnMissing } from './missing';
import type { Plan } from './plan';
import type { Message, SeedContent } from './seed/format';
import { renderSeed } from './seed/render';
import { type Sized, sized, tokensOf } from './sized';
import { type Thread, toMessage, unfold } from './thread';
import type { Seed, SeedRequest } from './types';

/** A forced seed is at most this share of the chat. */
const FORCED_SHARE = 0.75;

/** What every step of one compaction shares. */
export interface Work {
  request: SeedRequest;
  thread: Thread;
  messages: Sized[];
  budget: number;
  count: CountTokens;
  /** Tokens, or more where the limit on characters is the tighter: one measure for both limits. */
  size: CountTokens;
  missing: string[];
}

export function prepare(request: SeedRequest, count: CountTokens): Work {
  const thread = unfold(request.turns, request.pins, request.unpinned);
  const chatTokens = (): number => request.turns.reduce((sum, turn) => sum + count(toMessage(turn).text), 0);
  const budget = Math.floor(
    request.force ? Math.min(request.budget, chatTokens() * FORCED_SHARE) : request.budget,
  );
  const perCharacter = budget / request.maxCharacters;
  const size =
    perCharacter > 0 ? (text: string) => Math.max(count(text), Math.ceil(text.length * perCharacter)) : count;
  const messages = thread.messages.map((message) => sized(message, count, perCharacter));
  const missing = listMissing(thread.missing, request.partial ?? false);
  return { request, thread, messages, budget, count, size, missing };
}

export function render({ request, thread, missing }: Work, content: Partial<SeedContent>): string {
  const { messages, openingEnd, pins } = thread;
  const showsLast = Boolean(content.active?.length) || messages.length === openingEnd;
  const whole = { opening: [], pins, summary: '', missing, active: [], ...content };
  return renderSeed(whole, request.template, showsLast && messages.at(-1)?.role === 'user');
}

function notesOn({ request, thread }: Work, text: string): string[] {
  const unkept = request.keep?.filter((passage) => !text.includes(passage.trim())).length ?? 0;
  return [
    ...noteOnMissing(thread.missing, request.partial ?? false),
    ...(unkept > 0
      ? [`${unkept} of the passages that you chose to keep did not fit. Choose a larger seed.`]
      : []),
  ];
}

export function toSeed(work: Work, zones: Plan, summary: string, from: Seed['summary']): Seed {
  const { thread, count } = work;
  const text = render(work, { ...zones, summary });
  const inSeed = (messages: Message[]): number => tokensOf(messages.map((each) => sized(each, count)));
  const inChat = (start: number, end?: number) => {
    const messages = work.messages.slice(start, end);
    return { turns: messages.length, before: messages.reduce((sum, message) => sum + message.counted, 0) };
  };
  const compress = inChat(zones.frozenEnd, zones.compressEnd);
  return {
    kind: 'seed',
    text,
    tokens: count(text),
    zones: {
      frozen: { ...inChat(0, zones.frozenEnd), after: inSeed([...zones.opening, ...thread.pins]) },
      compress: { ...compress, before: compress.before + count(thread.previous), after: count(summary) },
      active: { ...inChat(zones.compressEnd), after: inSeed(zones.active) },
    },
    activeRounds: zones.active.filter((message, index) => index === 0 || message.role === 'user').length,
    notes: [...zones.notes, ...notesOn(work, text)],
    summary: from,
  };
}
