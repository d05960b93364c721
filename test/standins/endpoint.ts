import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { openEventStream, respond, respondJson } from './http';

/* An OpenAI-compatible server on loopback, with the faults of the real ones. No model runs in it. */

export const MODEL = 'stand-in';

interface Exchange {
  response: ServerResponse;
  /** What a well-behaved server would say, and how many tokens it read. */
  reply: string;
  read: number;
}

interface Streaming {
  before?: object[];
  finish?: string | null;
}

function stream({ response, reply, read }: Exchange, { before = [], finish = 'stop' }: Streaming = {}) {
  const send = openEventStream(response);
  const choose = (delta: object, reason: string | null = null) =>
    send({ object: 'chat.completion.chunk', choices: [{ index: 0, delta, finish_reason: reason }] });
  response.write(': keep-alive\n\n');
  for (const delta of [{ role: 'assistant', content: null }, ...before]) choose(delta);
  for (const content of reply.match(/[\s\S]{1,40}/gu) ?? []) choose({ content });
  if (finish === null) return send;
  choose({}, finish);
  send({ choices: [], usage: { prompt_tokens: read } });
  response.end('data: [DONE]\n\n');
  return send;
}

const half = (exchange: Exchange): Exchange => ({ ...exchange, reply: exchange.reply.slice(0, 30) });

const fail =
  (status: number, error: unknown, headers: Record<string, string> = {}) =>
  ({ response }: Exchange) =>
    respondJson(response.setHeaders(new Headers(headers)), { error }, status);

const BEHAVIOURS = {
  sound: (exchange) => stream(exchange),
  unstreamed: ({ response, reply }) =>
    respondJson(response, { choices: [{ message: { content: reply }, finish_reason: 'stop' }] }),
  'reasoning-fields': (exchange) =>
    stream(exchange, { before: [{ reasoning_content: 'MUSING' }, { content: '', reasoning: 'MUSING' }] }),
  'reasoning-tags': (exchange) =>
    stream({ ...exchange, reply: `<think>\nMUSING\n</think>\n${exchange.reply}` }),
  'reasoning-only': (exchange) => stream({ ...exchange, reply: '<think>\nMUSING, and no end to it' }),
  empty: (exchange) => stream({ ...exchange, reply: '' }),
  'out-of-tokens': (exchange) => stream(half(exchange), { finish: 'length' }),
  'ends-early': (exchange) => {
    stream(half(exchange), { finish: null });
    exchange.response.end();
  },
  'drops-connection': async (exchange) => {
    stream(half(exchange), { finish: null });
    await sleep(50);
    exchange.response.destroy();
  },
  'error-in-stream': (exchange) => {
    stream(half(exchange), { finish: null })({ error: { message: 'The model has crashed.' } }, 'error');
    exchange.response.end();
  },
  'refuses-in-words': (exchange) => stream({ ...exchange, reply: 'I’m sorry, but I can’t help with that.' }),
  'refuses-in-field': (exchange) => stream({ ...exchange, reply: '' }, { before: [{ refusal: 'No.' }] }),
  filtered: (exchange) => stream(half(exchange), { finish: 'content_filter' }),
  oversized: (exchange) => stream({ ...exchange, reply: 'More words. '.repeat(2000) }),
  endless: async (exchange) => {
    const send = stream(exchange, { finish: null });
    for (; !exchange.response.destroyed; await sleep(1)) {
      send({ choices: [{ delta: { content: 'Again and again. '.repeat(200) } }] });
    }
  },
  /** Ollama, with a smaller context than the settings say. */
  truncates: (exchange) => stream({ ...exchange, read: 1026 }),
  /** Ollama, without `OLLAMA_ORIGINS`. */
  'bad-origin': ({ response }) => response.writeHead(403).end(),
  /** llama.cpp. */
  overflows: fail(400, { message: 'Too long.', type: 'exceed_context_size_error', n_ctx: 2048 }),
  loading: fail(
    503,
    { code: 503, message: 'Loading model', type: 'unavailable_error' },
    { 'retry-after': '0' },
  ),
  /** LM Studio. */
  'error-as-200': fail(200, 'No such endpoint.'),
  'rate-limited': fail(429, { message: 'Slow down.' }, { 'retry-after': '0' }),
  'out-of-quota': fail(429, { message: 'No credit.', type: 'insufficient_quota' }),
  redirects: ({ response }) => response.writeHead(307, { location: '/elsewhere/chat/completions' }).end(),
  'web-page': ({ response }) => respond(response, 200, 'text/html', '<h1>Welcome</h1>'),
  silent: () => {},
} satisfies Record<string, (exchange: Exchange) => unknown>;

export type Behaviour = keyof typeof BEHAVIOURS;

export interface Received {
  path: string;
  prompt: string;
  authorization: string | undefined;
  /** The client hung up before the answer had ended. */
  abandoned: boolean;
}

export class MockEndpoint {
  received: Received[] = [];
  key = '';
  /** Before the first byte of each answer. */
  silenceMs = 0;
  /** `number` counts completions from 1. */
  behave: (number: number) => Behaviour = () => 'sound';
  reply = (_prompt: string, number: number): string => `Model note ${number}: the work went on.`;
  private readonly server = createServer((request, response) => void this.handle(request, response));

  get address(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/v1`;
  }

  async start(): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  async close(): Promise<void> {
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }

  private async handle(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { url: path = '', headers } = request;
    if (path === '/v1/models') return respondJson(response, { object: 'list', data: [{ id: MODEL }] });
    const { model, messages = [] } = JSON.parse((await readText(request)) || '{}');
    const prompt = messages.at(-1)?.content ?? '';
    const received = { path, prompt, authorization: headers.authorization, abandoned: false };
    const number = this.received.push(received);
    response.on('close', () => {
      received.abandoned = !response.writableEnded;
    });
    const exchange = { response, reply: this.reply(prompt, number), read: countTokens(prompt) + 10 };
    if (this.key && headers.authorization !== `Bearer ${this.key}`) {
      return fail(401, { message: `Wrong key: ${headers.authorization}` })(exchange);
    }
    if (path !== '/v1/chat/completions' || model !== MODEL) {
      return fail(404, { message: `model '${model}' not found` })(exchange);
    }
    await sleep(this.silenceMs);
    return BEHAVIOURS[this.behave(number)](exchange);
  }
}
