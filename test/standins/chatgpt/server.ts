import type { ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { streamReply } from '../exchange';
import { type Call, openEventStream, type Route, respondJson } from '../http';
import { type Outgoing, PAGE_HEADER } from '../protocol';
import { Site } from '../site';
import type { Thread } from '../thread';
import { effortOf, homePath, limitsOf, modelsOn, threadPath } from './catalogue';
import { CHATGPT_DEFAULTS, type ChatGptOptions } from './options';
import { refusalNamed } from './refusals';
import { pageOf, treeOf, wireMessages } from './tree';

const ACCOUNT_ID = '7a1c9e52-3b4d-4f60-8a7b-9c0d1e2f3a4b';
const ERRORS: Record<number, unknown> = {
  401: 'Unauthorized',
  413: { code: 'conversation_length_exceeds_limit' },
  429: 'Too many requests',
};

export class ChatGpt extends Site<ChatGptOptions> {
  readonly host = 'chatgpt.com';
  readonly newChatUrl = 'https://chatgpt.com/';
  readonly temporaryChatUrl = 'https://chatgpt.com/?temporary-chat=true';
  readonly projectUrl = `https://chatgpt.com${homePath('project')}/project`;
  readonly gptUrl = `https://chatgpt.com${homePath('gpt')}`;
  /** For tests that it is never stored or logged. */
  readonly accessToken = `stand-in-token-${crypto.randomUUID()}`;
  readonly selectors = {
    composer: 'form .ProseMirror:visible',
    send: ':is(form[data-chatgpt-composer] button[type="submit"], [data-testid="send-button"]):visible',
  };
  protected readonly folder = 'chatgpt';
  protected readonly defaultModel = 'auto';
  protected readonly pathOf = threadPath;
  protected readonly refusalNamed = refusalNamed;

  constructor() {
    super(CHATGPT_DEFAULTS);
  }

  protected readonly routes: Route[] = [
    [/^GET \/api\/auth\/session$/, ({ response }) => respondJson(response, this.session())],
    [
      /^GET \/backend-api\/models$/,
      (call) => this.authorised(call) && respondJson(call.response, this.models()),
    ],
    [
      /^POST \/backend-api\/conversation\/init$/,
      (call) =>
        this.authorised(call) &&
        respondJson(call.response, { default_model_slug: 'auto', model_limits: [], blocked_features: [] }),
    ],
    [
      /^GET \/backend-api\/conversation\/([^/]+)$/,
      (call) => this.read(call, (thread) => treeOf(thread, this.options.answerMarkup)),
    ],
    [
      /^GET \/backend-api\/conversations\/([^/]+)(?:\/messages)?$/,
      (call) => {
        const query = call.url.searchParams;
        const rounds = Number(query.get('num_turns') ?? 10);
        return this.read(call, (thread) =>
          pageOf(thread, this.options.answerMarkup, rounds, query.get('before')),
        );
      },
    ],
    [
      /^GET \/backend-api\/conversation\/([^/]+)\/stream_status$/,
      (call) => {
        const streaming = this.threads.get(call.params[0] ?? '')?.messages.at(-1)?.state === 'streaming';
        if (this.authorised(call))
          respondJson(call.response, { status: streaming ? 'IS_STREAMING' : 'COMPLETE' });
      },
    ],
    [
      /^PATCH \/backend-api\/conversation\/([^/]+)$/,
      (call) =>
        this.authorised(call) &&
        respondJson(call.response, { success: this.threads.delete(call.params[0] ?? '') }),
    ],
    [/^POST \/backend-api\/f\/conversation$/, (call) => this.answer(call)],
    [
      /^POST \/stand-in\/threads\/([^/]+)\/left$/,
      ({ response, params: [id = ''] }) => respondJson(response, this.threads.delete(id)),
    ],
  ];

  protected errorBody(status: number): unknown {
    return { detail: ERRORS[status] ?? 'Not found' };
  }

  protected override fail(response: ServerResponse, status: number): void {
    if (status === 429) response.setHeader('x-oai-history-detail-rate-limited', '1');
    super.fail(response, status);
  }

  protected override page(response: ServerResponse): string {
    const account = this.options.workspace ? ACCOUNT_ID : 'personal';
    response.setHeader('set-cookie', `_account=${account}; Path=/; Secure`);
    return super.page(response);
  }

  private session() {
    const { signedOut, workspace, plan } = this.options;
    if (signedOut) return {};
    return {
      user: { id: 'user-stand-in', email: 'user@example.com' },
      expires: new Date(Date.now() + 86_400_000).toISOString(),
      account: {
        id: ACCOUNT_ID,
        planType: workspace ? 'team' : plan,
        structure: workspace ? 'workspace' : 'personal',
      },
      accessToken: this.accessToken,
    };
  }

  private models() {
    const { plan, maxTokens } = this.options;
    const windowOf = (slug: string) => (maxTokens === 'by-plan' ? limitsOf(plan, slug).window : maxTokens);
    const models = modelsOn(plan).map(({ slug, title }) => ({
      slug,
      title,
      max_tokens: maxTokens === 'missing' ? undefined : windowOf(slug),
      reasoning_type: { instant: slug === 'auto' ? 'auto' : 'none', thinking: 'reasoning', pro: 'pro' }[
        effortOf(slug)
      ],
      is_work_mode_model: false,
    }));
    return { default_model_slug: this.defaultModel, models };
  }

  private authorised({ request: { headers }, response }: Call): boolean {
    const known = PAGE_HEADER in headers || headers.authorization === `Bearer ${this.accessToken}`;
    if (known && !this.options.signedOut) return true;
    this.fail(response, 401);
    return false;
  }

  private async read(call: Call, shape: (thread: Thread) => unknown): Promise<void> {
    const { request, response, params } = call;
    const thread = this.authorised(call) && (await this.admitRead(call, params[0] ?? ''));
    if (!thread) return;
    const { workspace, temporaryReadable } = this.options;
    const outsideWorkspace = workspace && request.headers['chatgpt-account-id'] !== ACCOUNT_ID;
    const withheld = outsideWorkspace || (thread.temporary && !temporaryReadable);
    if (this.options.readBudget-- <= 0) this.fail(response, 429);
    else if (withheld && !(PAGE_HEADER in request.headers)) this.fail(response, 404);
    else respondJson(response, shape(thread));
  }

  private async exceedsPlan({ prompt, model }: Outgoing): Promise<boolean> {
    const { messageTokens } = limitsOf(this.options.plan, model);
    if (!prompt || Buffer.byteLength(prompt.text) <= messageTokens) return false;
    const { countTokens } = await import('gpt-tokenizer/encoding/o200k_base');
    return countTokens(prompt.text, { disallowedSpecial: new Set() }) > messageTokens;
  }

  private async answer({ request, response }: Call): Promise<void> {
    // The real route wants proof-of-work tokens that only the page can make.
    if (!(PAGE_HEADER in request.headers)) return this.fail(response, 403);
    const outgoing = (await json(request)) as Outgoing;
    const exchange = this.take(
      outgoing,
      response,
      (await this.exceedsPlan(outgoing)) ? 'message-too-long' : null,
    );
    const { thread, reply, refusal } = exchange;
    if (refusal && refusal.status !== 200) return respondJson(response, refusal.body, refusal.status);

    const emit = openEventStream(response);
    const conversation_id = thread.id;
    emit('v1', 'delta_encoding');
    emit({ type: 'resume_conversation_token', token: 'stand-in', conversation_id });
    if (reply) {
      const message = wireMessages(reply, thread, 'markers').at(-1);
      emit(
        { p: '', o: 'add', v: { message, conversation_id, error: null, error_code: null }, c: 0 },
        'delta',
      );
    }
    await streamReply(exchange, this.options, response, (chunk) => {
      const isFirst = reply?.text === chunk;
      emit(isFirst ? { p: '/message/content/parts/0', o: 'append', v: chunk } : { v: chunk }, 'delta');
    });
    if (refusal?.body) emit({ ...refusal.body, conversation_id });
    if (!refusal) {
      const status = { p: '/message/status', o: 'replace', v: 'finished_successfully' };
      emit({ p: '', o: 'patch', v: [status, { p: '/message/end_turn', o: 'replace', v: true }] }, 'delta');
      emit({ type: 'message_stream_complete', conversation_id });
    }
    response.end('data: [DONE]\n\n');
  }
}
