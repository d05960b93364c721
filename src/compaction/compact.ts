import { describeError } from '../conversation/problem';
import type { CountTokens } from '../tokens/family';
import { plan } from './plan';
import type { Message } from './seed/format';
import { sized, tokensOf } from './sized';
import { type Summary, summarise } from './summarise';
import { toTurn } from './thread';
import type { Compaction, Seed, SeedRequest, Summariser, SummaryCache, Unchanged } from './types';
import { prepare, render, toSeed, type Work } from './work';

/** A summary is at most this share of its source. */
const SUMMARY_OF_SOURCE = 0.75;
/** Passages that the user chose to keep take at most this share of the room. */
const KEEP_SHARE = 0.5;
/** With fewer tokens than these for turns, or for the summary, a seed says nothing. */
const LEAST_ROOM = 120;
const LEAST_SUMMARY = 16;
/** Of a kept passage: its speaker's name and the marks around it. */
const KEEP_FRAME = 8;
const ATTEMPTS = 6;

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

function keepWithin({ request, size }: Work, tokens: number): { keep: string[]; keepTokens: number } {
  const keep: string[] = [];
  let keepTokens = 0;
  for (const passage of new Set(request.keep)) {
    const cost = size(passage) + KEEP_FRAME;
    if (!passage.trim() || keepTokens + cost > tokens) continue;
    keep.push(passage);
    keepTokens += cost;
  }
  return { keep, keepTokens };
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
  const pinTokens = budget - size(render(work, { ...frame, pins: [] })) - room;
  if (room + pinTokens < LEAST_ROOM) return tooSmall(work);
  if (room < LEAST_ROOM) return pinsTooLarge(work, LEAST_ROOM - room);

  const { keep, keepTokens } = keepWithin(work, room * KEEP_SHARE);
  const { activeRounds } = request;
  const zones = plan({ thread, messages, room, pinTokens, keepTokens, activeRounds, size });
  if (zones.compress.length === 0 && !thread.previous) return toSeed(work, zones, '', 'none');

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
      budget: Math.min(left, Math.floor(sourceTokens * SUMMARY_OF_SOURCE)),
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

/** `compact`, for a caller that tries several shapes and need not count the chat for each. */
export async function compactPrepared(
  work: Work,
  summariser: Summariser,
  cache: SummaryCache,
): Promise<Compaction> {
  const { request, thread, budget, size } = work;
  if (!request.template.trim()) {
    return unchanged('no-template', 'The summary template is blank. Write one in the settings, or reset it.');
  }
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

/** Makes the first message of a new thread from a conversation, or says why the conversation is unchanged. */
export async function compact(
  request: SeedRequest,
  count: CountTokens,
  summariser: Summariser,
  cache: SummaryCache,
): Promise<Compaction> {
  return compactPrepared(prepare(request, count), summariser, cache);
}
