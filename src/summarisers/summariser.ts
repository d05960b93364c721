import { digest } from '../compaction/digest';
import { restoreDropped } from '../compaction/digest/restore';
import { clip } from '../compaction/shorten';
import type { Summariser, SummaryCache, SummaryJob } from '../compaction/types';
import { hashOf } from '../conversation/hash';
import type { CountTokens } from '../tokens/family';
import { condense, type Task } from './condense';
import { type Ask, type Brief, TOO_LONG } from './model';
import { BLANK_INSTRUCTIONS, promptFor } from './prompt';
import { summaryIn } from './reply';
import { type Piece, splitSource } from './split';

/** Of the summary's budget. The rest is for adding back what the model dropped. */
const MODEL_SHARE = 0.75;
const OPENING_TOKENS = 100;
/** For the figure and the fence, which differ from prompt to prompt. */
const FRAME_SLACK = 24;
/** With less room than this for the chat, two notes would not fit in one message. */
const LEAST_CAPACITY = 640;

export interface Workshop {
  brief: Brief;
  /** The model's own tokenizer, or the nearest to it. */
  count: CountTokens;
  cache: SummaryCache;
}

/** Answers a task that the cache could not. `keep` stores the answer. */
type Answer = (task: Task, prompt: string, keep: (text: string) => Promise<Piece>) => Promise<Piece>;

async function write(job: SummaryJob, { brief, count, cache }: Workshop, answer: Answer): Promise<string> {
  const { model, instructions, shrink } = brief;
  if (!instructions.trim()) throw new Error(BLANK_INSTRUCTIONS);
  const perCharacter = model.promptTokens / model.promptCharacters;
  const size: CountTokens = (text) => Math.max(count(text), Math.ceil(text.length * perCharacter));
  const sized = (text: string): Piece => ({ text, tokens: size(text) });

  const background = { opening: clip(job.frozen[0]?.text ?? '', OPENING_TOKENS, size), focus: job.focus };
  const frame = promptFor({ kind: 'notes', source: sized(''), aim: 0, limit: 0 }, brief, background);
  const capacity = model.promptTokens - size(frame) - FRAME_SLACK;
  if (capacity < LEAST_CAPACITY) {
    throw new Error('The instructions leave the model too little room for the chat. Shorten them.');
  }

  let parts = splitSource(job, capacity, size);
  if (shrink && parts.length > 1) {
    parts = [sized(await digest.summarise({ ...job, budget: capacity, keep: [], count: size }))];
  }
  // The seed's destination may count the same text differently.
  const [sample = sized(' ')] = parts;
  const limit = Math.floor((job.budget * MODEL_SHARE * sample.tokens) / job.count(sample.text));

  const summary = await condense(parts, capacity, limit, async (task) => {
    const prompt = promptFor(task, brief, background);
    const key = await hashOf([model.id, prompt]);
    const cached = await cache.get(key);
    if (cached && size(cached) <= task.limit) return sized(cached);
    return answer(task, prompt, async (text) => {
      if (size(text) > task.limit) throw new Error(TOO_LONG);
      await cache.put(key, text);
      return sized(text);
    });
  });
  return summary.text;
}

/** Has a model write the summary, then adds back from the source what it dropped. */
export const modelSummariser = (workshop: Workshop, ask: Ask): Summariser => ({
  id: JSON.stringify([digest.id, workshop.brief]),
  async summarise(job) {
    const summary = await write(job, workshop, async ({ limit }, text, keep) => {
      const reply = await ask({ text, tokens: workshop.count(text), limit });
      return keep(summaryIn(reply, workshop.brief.model));
    });
    return restoreDropped(summary, job, job.budget - job.count(summary));
  },
});

/** How many messages a job would still take, if every reply were as long as is accepted. */
export async function messagesFor(job: SummaryJob, workshop: Workshop): Promise<number> {
  let messages = 0;
  await write(job, workshop, async ({ limit }) => ({ text: `Unwritten ${++messages}`, tokens: limit }));
  return messages;
}
