import * as v from 'valibot';
import { formatNumber } from '../../conversation/format';
import type { Endpoint } from '../../store/endpoint';
import { CUT_OFF, type Prompt, REFUSED, TOO_LONG, type Writer } from '../model';
import { chunksOf } from './chunks';
import { failure } from './failure';
import { type Call, request } from './request';

/** Of the context, counted with o200k. The rest is for the reply, and for a tokenizer that counts more. */
const PROMPT_SHARE = 0.55;
/** No text averages more characters a token than this, so a longer reply is surely over its limit. */
const MOST_CHARACTERS_PER_TOKEN = 8;
/** No server has a smaller context, so a lower count of the prompt is not a measure of it. */
const SMALLEST_CONTEXT = 256;
/** No tokenizer counts a text this much shorter than o200k does. */
const SURELY_CUT = 0.6;

/** Ollama drops the start of a prompt that is too long, down to its context or half of it, and says nothing. */
function wasTruncated(read: number, sent: number): boolean {
  const isAtPowerOfTwo = Math.abs(read - 2 ** Math.round(Math.log2(read))) <= 2;
  return read >= SMALLEST_CONTEXT && read < sent * (isAtPowerOfTwo ? 1 : SURELY_CUT);
}

/** No length or temperature is set: a reasoning model spends the one on thinking, and may refuse the other. */
const post = (endpoint: Endpoint, content: string, call: Call): Promise<Response> =>
  request(
    endpoint,
    'chat/completions',
    {
      model: endpoint.model,
      messages: [{ role: 'user', content }],
      stream: true,
      stream_options: { include_usage: true },
    },
    call,
  );

async function complete(endpoint: Endpoint, prompt: Prompt, call: Call): Promise<string> {
  call.onActivity('Waiting for the first word. A local model can take minutes.');
  let reply = '';
  let finish = '';
  let read = 0;
  for await (const chunk of chunksOf(await post(endpoint, prompt.text, call))) {
    if (chunk === 'done') {
      finish ||= 'stop';
      break;
    }
    if (chunk.error) throw failure(200, chunk.error, endpoint.key);
    const [choice] = chunk.choices ?? [];
    const { content, refusal, reasoning, reasoning_content } = choice?.delta ?? choice?.message ?? {};
    if (refusal || choice?.finish_reason === 'content_filter') throw new Error(REFUSED);
    reply += content ?? '';
    finish = choice?.finish_reason || finish;
    read = chunk.usage?.prompt_tokens ?? read;
    // Reasoning may come in the same field, so the reply is given the whole context before it is stopped.
    if (reply.length > Math.max(prompt.limit, endpoint.contextTokens) * MOST_CHARACTERS_PER_TOKEN) {
      throw new Error(TOO_LONG);
    }
    if (content) call.onActivity(`Writing: ${formatNumber(reply.length)} characters so far.`);
    else if (reasoning || reasoning_content) call.onActivity('Thinking…');
  }
  if (wasTruncated(read, prompt.tokens)) {
    throw new Error(
      `The server read only ${formatNumber(read)} of about ${formatNumber(prompt.tokens)} tokens. Lower the context size in the settings, or load the model with a larger one.`,
    );
  }
  if (!finish || finish === 'length' || finish === 'error') throw new Error(CUT_OFF);
  return reply;
}

export function endpointWriter(endpoint: Endpoint): Writer {
  const { address, model, contextTokens } = endpoint;
  const promptTokens = Math.floor(contextTokens * PROMPT_SHARE);
  return {
    name: `${model} at ${new URL(address).host}`,
    model: {
      id: `${address} ${model}`,
      family: 'o200k',
      promptTokens,
      promptCharacters: promptTokens * MOST_CHARACTERS_PER_TOKEN,
      isOnPage: false,
    },
    ask: (prompt, signal, onActivity) => complete(endpoint, prompt, { signal, onActivity }),
  };
}

const ModelList = v.object({ data: v.array(v.object({ id: v.string() })) });

export async function listModels(endpoint: Endpoint, call: Call): Promise<string[]> {
  const response = await request(endpoint, 'models', undefined, call);
  const list = v.safeParse(ModelList, await response.json().catch(() => null));
  if (!list.success) throw new Error('The server did not list its models. Check the address.');
  return list.output.data.map(({ id }) => id);
}

/** Asks for one word, as listing models proves neither the key, the model nor that our origin is allowed. */
export async function testModel(endpoint: Endpoint, call: Call): Promise<void> {
  const reply = await complete(endpoint, { text: 'Reply with the word OK.', tokens: 0, limit: 0 }, call);
  if (!reply.trim()) throw new Error('The server answered, but the model wrote nothing.');
}
