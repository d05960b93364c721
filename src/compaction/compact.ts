import { describeError } from '../conversation/problem';
import type { CountTokens } from '../tokens/family';
import { listMissing } from './missing';
import { tokensOf } from './partition';
import { type Plan, plan, type Sized, sized, toTurn } from './plan';
import type { Message, SeedContent } from './seed/format';
import { renderSeed } from './seed/render';
import { type Summary, summarise } from './summarise';
import { type Thread, toMessage, unfold } from './thread';
import type { Compaction, Seed, SeedRequest, Summariser, SummaryCache, Unchanged } from './types';

/** A forced seed is at most this share of the chat, and a summary this share of its source. */
const SHRINK = 0.75;
/** With fewer tokens than these for turns, or for the summary, a seed says nothing. */
const LEAST_ROOM = 120;
const LEAST_SUMMARY = 16;
const ATTEMPTS = 6;

/** What every step of one compaction shares. */
interface Work {
  request: SeedRequest;
  thread: Thread;
  messages: Sized[];
  budget: number;
  count: CountTokens;
  /** Tokens, or more where the limit on characters is the tighter: one measure for both limits. */
  size: CountTokens;
  missing: string[];
}

const unchanged = (reason: Unchanged['reason'], message: string): Unchanged => ({
  kind: 'unchanged',
  reason,
  message,
});

const tooSmall = ({ request, budget }: Work): Unchanged =>
  unchanged(
    'budget-too-small',
    budget < request.budget
      ? 'This chat is too short to be made any smaller.'
      : 'The seed size is too small to carry this chat. Choose a larger one.',
  );

function pinsTooLarge({ thread, count }: Work, excess: number): Unchanged {
  const names: string[] = [];
  let left = excess;
  for (const { text, tokens } of thread.pins
    .map((pin) => sized(pin, count))
    .sort((a, b) => b.tokens - a.tokens)) {
    if (left <= 0) break;
    left -= tokens;
    const start = [...text.trim().slice(0, 200).replace(/\s+/g, ' ')];
    names.push(`“${start.slice(0, 40).join('')}${start.length > 40 ? '…' : ''}” (${tokens} tokens)`);
  }
  const message = `These pins do not fit in the seed: ${names.join(', ')}. Unpin them or choose a larger seed.`;
  return unchanged('pins-too-large', message);
}

function render({ request, thread, missing }: Work, content: Partial<SeedContent>): string {
  const awaitsReply =
    thread.messages.at(-1)?.role === 'user' && Boolean(content.active?.length || !content.summary);
  const whole = { opening: [], pins: thread.pins, summary: '', missing, active: [], ...content };
  return renderSeed(whole, request.template, awaitsReply);
}

function toSeed(work: Work, zones: Plan, summary: string, from: Seed['summary']): Seed {
  const { thread, count, size, missing } = work;
  const text = render(work, { ...zones, summary });
  const inSeed = (messages: Message[]): number => tokensOf(messages.map((each) => sized(each, count)));
  const inChat = (start: number, end?: number) => {
    const messages = work.messages.slice(start, end);
    return { turns: messages.length, before: size === count ? tokensOf(messages) : inSeed(messages) };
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
    notes: [...zones.notes, ...(missing.length > 0 ? [`Not carried over: ${missing.join('; ')}.`] : [])],
    summary: from,
  };
}

/** The chat as it is, with the summary that it began with, if any. */
function carryWhole(work: Work): Seed {
  const { messages, openingEnd, previous } = work.thread;
  const [opening, active] = [messages.slice(0, openingEnd), messages.slice(openingEnd)];
  const zones = { opening, compress: [], active, frozenEnd: openingEnd, compressEnd: openingEnd, notes: [] };
  return toSeed(work, zones, previous, 'none');
}

async function carrySummarised(
  work: Work,
  budget: number,
  summariser: Summariser,
  cache: SummaryCache,
): Promise<Compaction> {
  const { request, thread, messages, size } = work;
  const blank: Message[] = [{ role: 'assistant', text: '' }];
  const frame = { opening: blank, summary: '…', active: blank };
  const room = budget - size(render(work, frame));
  if (room < LEAST_ROOM) {
    const roomWithoutPins = budget - size(render(work, { ...frame, pins: [] }));
    return roomWithoutPins < LEAST_ROOM ? tooSmall(work) : pinsTooLarge(work, LEAST_ROOM - room);
  }

  const keep = request.keep ?? [];
  const keepTokens = size(keep.join('\n\n'));
  const zones = plan({ thread, messages, room, keepTokens, activeRounds: request.activeRounds, size });
  const cutTokens = zones.compress.reduce((sum, turn) => sum + (turn.cutFrom ? size(turn.text) : 0), 0);
  const sourceTokens =
    tokensOf(messages.slice(zones.frozenEnd, zones.compressEnd)) + cutTokens + size(thread.previous);
  const left = budget - size(render(work, { ...zones, summary: '…' }));
  if (left < LEAST_SUMMARY) return tooSmall(work);

  let summary: Summary;
  try {
    const job = {
      turns: zones.compress,
      previous: thread.previous,
      frozen: [...zones.opening, ...thread.pins].map(toTurn),
      active: zones.active.map(toTurn),
      budget: Math.min(left, Math.floor(sourceTokens * SHRINK)),
      focus: request.focus?.trim() ?? '',
      keep,
      count: size,
    };
    summary = await summarise(job, { template: request.template, sourceTokens }, summariser, cache);
  } catch (error) {
    return unchanged('summary-failed', describeError(error));
  }
  return toSeed(work, zones, summary.text, summary.from);
}

function prepare(request: SeedRequest, count: CountTokens): Work {
  const thread = unfold(request.turns, request.pins);
  const chatTokens = (): number => request.turns.reduce((sum, turn) => sum + count(toMessage(turn).text), 0);
  const budget = Math.floor(request.force ? Math.min(request.budget, chatTokens() * SHRINK) : request.budget);
  const perCharacter = budget / request.maxCharacters;
  const size =
    perCharacter > 0 ? (text: string) => Math.max(count(text), Math.ceil(text.length * perCharacter)) : count;
  const messages = thread.messages.map((message) => sized(message, size));
  const missing = listMissing(thread.missing, request.partial ?? false);
  return { request, thread, messages, budget, count, size, missing };
}

/** Makes the first message of a new thread from a conversation, or says why the conversation is unchanged. */
export async function compact(
  request: SeedRequest,
  count: CountTokens,
  summariser: Summariser,
  cache: SummaryCache,
): Promise<Compaction> {
  if (!request.template.trim()) {
    return unchanged('no-template', 'The summary template is blank. Write one in the settings, or reset it.');
  }
  const work = prepare(request, count);
  const { thread, budget, size } = work;
  if (thread.messages.length === 0 && !thread.previous) return unchanged('empty', 'This chat is empty.');
  const fits = (seed: Seed): boolean => seed.tokens <= budget && seed.text.length <= request.maxCharacters;

  // Counts need not add up, so only the finished text can tell whether it fits.
  if (tokensOf(work.messages) <= 2 * budget) {
    const whole = carryWhole(work);
    if (fits(whole) && whole.activeRounds <= (request.activeRounds ?? Infinity)) return whole;
  }
  for (let attempt = 1, slack = 2; attempt <= ATTEMPTS; attempt++) {
    const result = await carrySummarised(work, budget - slack, summariser, cache);
    if (result.kind === 'unchanged' || fits(result)) return result;
    slack = 2 * slack + size(result.text) - budget;
  }
  return tooSmall(work);
}
