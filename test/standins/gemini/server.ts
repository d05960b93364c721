import type { ServerResponse } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { streamReply } from '../exchange';
import { type Call, type Route, respond } from '../http';
import { NONCE } from '../policy';
import { type Outgoing, PAGE_HEADER } from '../protocol';
import { Site } from '../site';
import type { Thread } from '../thread';
import { accountPrefix, GEMINI_DEFAULTS, type GeminiOptions } from './options';
import {
  BATCH,
  candidate,
  ENVELOPE_START,
  frame,
  GENERATE,
  hexId,
  MODELS,
  pageOf,
  payloadFrame,
  refusalNamed,
} from './wire';

const READ = 'hNvQHb';

export class Gemini extends Site<GeminiOptions> {
  readonly host = 'gemini.google.com';
  readonly newChatUrl = 'https://gemini.google.com/app';
  /** A temporary chat has no URL of its own: press `[data-test-id="temp-chat-button"]` here. */
  readonly temporaryChatUrl = this.newChatUrl;
  readonly selectors = { composer: '.ql-editor', send: '.send-button' };
  protected readonly folder = 'gemini';
  protected readonly defaultModel = MODELS[0];
  protected readonly refusalNamed = refusalNamed;

  constructor() {
    super(GEMINI_DEFAULTS);
  }

  protected readonly routes: Route[] = [
    [new RegExp(`^POST ((?:/u/\\d+)?)${BATCH}$`), (call) => this.read(call)],
    [new RegExp(`^POST ${GENERATE}$`), (call) => this.answer(call)],
  ];

  protected pathOf({ id }: Thread): string {
    return `${accountPrefix(this.options.account)}/app/${id}`;
  }

  protected override newThreadId(): string {
    return hexId(crypto.randomUUID());
  }

  protected errorBody(status: number): unknown {
    return [['er', null, null, null, null, status]];
  }

  protected override page(response: ServerResponse): string {
    const { signedOut, token } = this.options;
    const data = {
      FdrFJe: '-4815162342108',
      cfb2h: 'boq_stand-in_20261201.00_p0',
      SNlM0e: signedOut ? undefined : token,
    };
    return super.page(
      response,
      `<script data-id="_gd" nonce="${NONCE}">window.WIZ_global_data = ${JSON.stringify(data)};</script>`,
    );
  }

  private async read(call: Call): Promise<void> {
    const { request, response, params } = call;
    const { signedOut, token, account, largestPage, temporaryReadable } = this.options;
    const form = new URLSearchParams(await text(request));
    if (signedOut || form.get('at') !== token) return this.fail(response, 400);
    const [[[rpc, args]]] = JSON.parse(form.get('f.req') ?? '[[[]]]');
    if (rpc !== READ) return this.fail(response, 400);

    const [name, size, cursor]: [string, number, string | null] = JSON.parse(args);
    const answer = (payload: unknown) =>
      respond(
        response,
        200,
        'application/json',
        ENVELOPE_START + payloadFrame(READ, payload) + frame(['di', 42]),
      );
    const nothing = [null, null, null, 0];
    if (!name.startsWith('c_') || params[0] !== accountPrefix(account)) return answer(nothing);
    const thread = await this.admitRead(call, name.slice(2));
    if (!thread) return;
    answer(
      thread.temporary && !temporaryReadable ? nothing : pageOf(thread, Math.min(size, largestPage), cursor),
    );
  }

  private async answer({ request, response }: Call): Promise<void> {
    if (!(PAGE_HEADER in request.headers)) return this.fail(response, 400);
    const exchange = this.take((await json(request)) as Outgoing, response);
    const { thread, reply, refusal } = exchange;
    response.writeHead(200, { 'content-type': 'application/json; charset=utf-8' }).write(ENVELOPE_START);
    if (refusal) response.write(frame(refusal.body as unknown[]));
    if (reply) {
      const ids = [`c_${thread.id}`, `r_${hexId(reply.parent ?? '')}`];
      const write = () => response.write(payloadFrame(null, [null, ids, null, null, [candidate(reply)]]));
      await streamReply(exchange, this.options, response, write);
    }
    response.end();
  }
}
