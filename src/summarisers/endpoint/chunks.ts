import { EventSourceParserStream } from 'eventsource-parser/stream';
import * as v from 'valibot';
import { CUT_OFF } from '../model';
import { ServerError } from './failure';

const text = v.nullish(v.string());

/** Reasoning has either name, depending on the server and the model. */
const Content = v.object({ content: text, refusal: text, reasoning: text, reasoning_content: text });

const Chunk = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    choices: v.nullish(
      v.array(v.object({ delta: v.nullish(Content), message: v.nullish(Content), finish_reason: text })),
    ),
    usage: v.nullish(v.object({ prompt_tokens: v.nullish(v.number()) })),
    error: v.nullish(ServerError),
  }),
);

export type Chunk = v.InferOutput<typeof Chunk>;

function parseChunk(data: string): Chunk {
  const parsed = v.safeParse(Chunk, data);
  if (parsed.success) return parsed.output;
  throw new Error('The server did not answer as an OpenAI-compatible API does. Check the address.');
}

/** A completion piece by piece, and then `done` if the server said that it was over. */
export async function* chunksOf(response: Response): AsyncGenerator<Chunk | 'done'> {
  // A server may ignore `stream`, and LM Studio answers some errors with a 200 and plain JSON.
  if (!response.body || !response.headers.get('content-type')?.includes('text/event-stream')) {
    yield parseChunk(await response.text());
    yield 'done';
    return;
  }
  const events = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  try {
    for (;;) {
      const { value } = await events.read().catch((cause: unknown) => {
        throw new Error(`${CUT_OFF} The connection was lost.`, { cause });
      });
      if (!value) return;
      if (value.data === '[DONE]') return yield 'done';
      if (value.data) yield parseChunk(value.data);
    }
  } finally {
    // Closing the connection is what stops a model that is still writing.
    await events.cancel().catch(() => {});
  }
}
