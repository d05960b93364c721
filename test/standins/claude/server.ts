import type { ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { type Exchange, streamReply } from '../exchange';
import { type Call, openEventStream, type Route, respondJson } from '../http';
import { type Outgoing, PAGE_HEADER, type Refusal } from '../protocol';
import { Site } from '../site';
import type { Message } from '../thread';
import { messageLimit, ORG_ID, organisations, PROJECT, RPC, threadPath, usage } from './account';
import { CLAUDE_DEFAULTS, type ClaudeOptions } from './options';
import { errorBody, refusalOn } from './refusals';
import { treeOf } from './tree';

const SEARCH_THRESHOLD = 50_000;
const ERROR_TYPES: Record<number, string> = {
  401: 'authentication_error',
  403: 'permission_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
};

const inOrg = (method: string, path: string) =>
  new RegExp(`^${method} /api/organizations/${ORG_ID}/${path}$`);

export class Claude extends Site<ClaudeOptions> {
  readonly host = 'claude.ai';
  readonly newChatUrl = 'https://claude.ai/new';
  readonly temporaryChatUrl = 'https://claude.ai/new?incognito';
  readonly projectUrl = `https://claude.ai/project/${PROJECT.uuid}`;
  readonly selectors = {
    composer: '[data-testid="chat-input"]',
    send: 'fieldset button:is([data-testid="chat-input-send"], [aria-label="Send message"])',
  };
  protected readonly folder = 'claude';
  protected readonly pathOf = threadPath;
  /** Merged sends that have been accepted, by thread, until the page opens their stream. */
  private readonly accepted = new Map<string, Exchange>();
  private readonly endedAt = new WeakMap<Message, number>();

  constructor() {
    super(CLAUDE_DEFAULTS);
  }

  protected get defaultModel(): string {
    return this.options.defaultModel;
  }

  protected readonly routes: Route[] = [
    [/^GET \/api\/organizations$/, this.signedIn(() => organisations(this.options))],
    [
      new RegExp(`^GET /(?:edge-)?api/bootstrap/${ORG_ID}/app_start$`),
      this.signedIn(() => ({
        account: {
          email_address: 'user@example.com',
          memberships: organisations(this.options).map((organization) => ({ organization })),
        },
      })),
    ],
    [inOrg('GET', 'usage'), this.signedIn(() => usage(this.options))],
    [
      inOrg('GET', `projects/${PROJECT.uuid}/kb/stats`),
      this.signedIn(() => ({
        knowledge_size: this.options.knowledgeTokens,
        max_knowledge_size: 2_000_000,
        project_knowledge_search_threshold: SEARCH_THRESHOLD,
        use_project_knowledge_search: this.options.knowledgeTokens > SEARCH_THRESHOLD,
      })),
    ],
    [inOrg('GET', 'chat_conversations/([^/]+)'), (call) => this.read(call)],
    [
      inOrg('DELETE', 'chat_conversations/([^/]+)'),
      this.signedIn(({ params: [id = ''] }) => this.threads.delete(id)),
    ],
    [inOrg('POST', 'chat_conversations/[^/]+/(?:retry_)?completion'), (call) => this.complete(call)],
    [new RegExp(`^POST ${RPC}/(PerformAction|StreamTimeline)$`), (call) => this.rpc(call)],
  ];

  protected refusalNamed(name: string): Refusal | undefined {
    return refusalOn(this.options.backEnd, name);
  }

  protected errorBody(status: number): unknown {
    const code = this.options.signedOut ? 'account_session_invalid' : undefined;
    return errorBody(ERROR_TYPES[status] ?? 'invalid_request_error', 'The request failed', code);
  }

  protected override page(response: ServerResponse): string {
    const kept = this.options.orgCookie && !this.options.signedOut;
    response.setHeader('set-cookie', `lastActiveOrg=${ORG_ID}; Path=/; Secure; Max-Age=${kept ? 86_400 : 0}`);
    return super.page(response);
  }

  private signedIn(body: (call: Call) => unknown): (call: Call) => void {
    return (call) =>
      this.options.signedOut ? this.fail(call.response, 403) : respondJson(call.response, body(call));
  }

  private async read(call: Call): Promise<void> {
    if (this.options.signedOut) return this.fail(call.response, 403);
    const thread = await this.admitRead(call, call.params[0] ?? '');
    const lacks = (reply: Message) =>
      reply.state === 'streaming' || Date.now() < (this.endedAt.get(reply) ?? 0) + this.options.treeLagMs;
    if (thread) respondJson(call.response, treeOf(thread, this.options, call.url.searchParams, lacks));
  }

  private async complete({ request, response }: Call): Promise<void> {
    if (!(PAGE_HEADER in request.headers)) return this.fail(response, 403);
    const exchange = this.take((await json(request)) as Outgoing, response);
    const { refusal } = exchange;
    if (refusal && refusal.status !== 200) respondJson(response, refusal.body, refusal.status);
    else await this.stream(exchange, response);
  }

  /** The merged routes, in the legacy stream's encoding: only the page's own script reads them. */
  private async rpc({ request, response, params: [method] }: Call): Promise<void> {
    if (this.options.backEnd === 'legacy' || !(PAGE_HEADER in request.headers))
      return this.fail(response, 403);
    const body = (await json(request)) as Outgoing;
    if (method === 'PerformAction') {
      const exchange = this.take(body, response);
      if (exchange.reply) this.accepted.set(exchange.thread.id, exchange);
      return respondJson(response, {});
    }
    const id = body.threadId ?? '';
    const exchange = this.accepted.get(id);
    this.accepted.delete(id);
    if (exchange) await this.stream(exchange, response);
    else respondJson(response, {}, this.threads.has(id) ? 200 : 404);
  }

  private async stream(exchange: Exchange, response: ServerResponse): Promise<void> {
    const { reply, refusal } = exchange;
    const write = openEventStream(response);
    const emit = (type: string, fields: object = {}) => write({ type, ...fields }, type);
    emit('message_start', { message: { uuid: reply?.id, parent_uuid: reply?.parent, model: '' } });
    emit('content_block_start', { index: 0, content_block: { type: 'text', text: '' } });
    await streamReply(exchange, this.options, response, (text) =>
      emit('content_block_delta', { index: 0, delta: { type: 'text_delta', text } }),
    );
    if (reply) this.endedAt.set(reply, Date.now());
    if (refusal?.keeps !== 'half-reply') {
      emit('content_block_stop', { index: 0 });
      emit('message_delta', { delta: { stop_reason: reply?.state === 'refused' ? 'refusal' : 'end_turn' } });
      emit('message_limit', { message_limit: messageLimit() });
      emit('message_stop');
    }
    response.end();
  }
}
