import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { pageBundle } from './bundle';
import type { Options, ScriptedTurn, SentMessage, StandIn, ThreadOptions } from './contract';
import type { Exchange } from './exchange';
import { type Call, type Route, respond, respondJson } from './http';
import { CONTENT_SECURITY_POLICY, NONCE, TRUST_OWN_HTML } from './policy';
import {
  type Boot,
  type Outgoing,
  PAGE_HEADER,
  RECEIPT_HEADER,
  type Receipt,
  type Refusal,
} from './protocol';
import { append, appendScript, enrich, liveBranch, type Thread } from './thread';

const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;
const CHALLENGE = '<!doctype html><title>Just a moment...</title><p>Checking your browser.</p>';

/** What the stand-ins' servers share: threads, the page, taking a message, and read faults. */
export abstract class Site<SiteOptions extends Options> implements StandIn {
  abstract readonly host: string;
  abstract readonly newChatUrl: string;
  abstract readonly temporaryChatUrl: string;
  abstract readonly selectors: StandIn['selectors'];
  protected abstract readonly folder: string;
  protected abstract readonly defaultModel: string;
  protected abstract readonly routes: Route[];
  protected abstract pathOf(thread: Thread): string;
  protected abstract refusalNamed(name: string): Refusal | undefined;
  protected abstract errorBody(status: number): unknown;

  options: SiteOptions;
  sent: SentMessage[] = [];
  threadReads = 0;
  protected readonly threads = new Map<string, Thread>();

  constructor(private readonly defaults: SiteOptions) {
    this.options = { ...defaults };
  }

  reset(): void {
    this.options = { ...this.defaults };
    this.sent = [];
    this.threadReads = 0;
    this.threads.clear();
  }

  addThread(turns: ScriptedTurn[], options: ThreadOptions = {}): { id: string; url: string } {
    const thread = this.createThread({
      title: options.title ?? `Chat ${this.threads.size + 1}`,
      model: options.model ?? this.defaultModel,
      temporary: options.temporary ?? false,
      home: (options.project && 'project') || (options.gpt && 'gpt') || null,
    });
    appendScript(thread, options.rich ? turns.map(enrich) : turns);
    return { id: thread.id, url: `https://${this.host}${this.pathOf(thread)}` };
  }

  turnsOf(threadId: string): ScriptedTurn[] {
    const thread = this.threads.get(threadId);
    if (!thread) throw new Error(`${this.host} has no thread ${threadId}`);
    return liveBranch(thread).map(({ role, text }) => ({ role, text }));
  }

  /** Builds the page ahead of its first request, so that no test waits for it. */
  async prepare(): Promise<void> {
    await pageBundle(this.folder);
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? '/', `https://${this.host}`);
    for (const [pattern, handler] of [...this.routes, ...this.pageRoutes]) {
      const match = pattern.exec(`${request.method} ${url.pathname}`);
      if (match) return void (await handler({ request, response, url, params: match.slice(1) }));
    }
    if (request.headers.accept?.includes('text/html'))
      respond(response, 200, 'text/html', this.page(response));
    else this.fail(response, 404);
  }

  private readonly pageRoutes: Route[] = [
    [
      /^GET \/stand-in\/page\.(js|css)$/,
      async ({ response, params }) => {
        const { js, css } = await pageBundle(this.folder);
        if (params[0] === 'js') respond(response, 200, 'text/javascript', js);
        else respond(response, 200, 'text/css', css);
      },
    ],
    [
      /^GET \/stand-in\/threads\/(.+)$/,
      ({ response, params: [id = ''] }) => respondJson(response, this.threads.get(id) ?? null),
    ],
    [
      /^POST \/stand-in\/threads\/(.+)\/leaf\/(.+)$/,
      ({ response, params: [id = '', leaf = null] }) => {
        const thread = this.threads.get(id);
        if (thread) thread.leaf = leaf;
        respondJson(response, {});
      },
    ],
  ];

  protected page(response: ServerResponse, head = ''): string {
    response.setHeader('content-security-policy', CONTENT_SECURITY_POLICY);
    const boot: Boot = {
      options: this.options,
      defaultModel: this.defaultModel,
      history: [...this.threads.values()]
        .filter((thread) => !thread.temporary)
        .map((thread) => ({ title: thread.title, path: this.pathOf(thread) }))
        .reverse(),
    };
    const json = JSON.stringify(boot, (_, value) => (value === Infinity ? LONGEST_TIMEOUT_MS : value));
    return `<!doctype html><html><head><meta charset="utf-8"><title>${this.host}</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<link rel="stylesheet" href="/stand-in/page.css">${head}
<script nonce="${NONCE}">${TRUST_OWN_HTML}window.boot = ${json.replaceAll('<', '\\u003c')}</script>
<script nonce="${NONCE}" defer src="/stand-in/page.js"></script></head><body></body></html>`;
  }

  protected newThreadId(): string {
    return crypto.randomUUID();
  }

  private createThread(facts: Pick<Thread, 'title' | 'model' | 'temporary' | 'home'>): Thread {
    const thread: Thread = { id: this.newThreadId(), messages: [], leaf: null, ...facts };
    this.threads.set(thread.id, thread);
    return thread;
  }

  protected fail(response: ServerResponse, status: number): void {
    const wait = this.options.retryAfterSeconds;
    if (status === 429 && wait !== null) response.setHeader('retry-after', wait);
    respondJson(response, this.errorBody(status), status);
  }

  /** The thread that a read asks for, or null once the read has been answered with a fault. */
  protected async admitRead({ request, response }: Call, id: string): Promise<Thread | null> {
    const byPage = PAGE_HEADER in request.headers;
    if (!byPage) {
      this.threadReads++;
      await sleep(this.options.readDelayMs);
    }
    const thread = this.threads.get(id);
    const fault = byPage ? null : this.options.readFault;
    if (fault === 'html') {
      response.setHeader('cf-mitigated', 'challenge');
      respond(response, 200, 'text/html', CHALLENGE);
    } else if (fault === 'unknown-shape') respondJson(response, { data: { items: [], version: 2 } });
    else if (fault || !thread) this.fail(response, fault ?? 404);
    else return thread;
    return null;
  }

  /** Logs a sent message, stores what the site would keep of it, and puts the receipt on the response. */
  protected take(outgoing: Outgoing, response: ServerResponse, siteRefusal: string | null = null): Exchange {
    const { prompt, model, temporary, home } = outgoing;
    const thread =
      this.threads.get(outgoing.threadId ?? '') ??
      this.createThread({ title: 'New chat', model, temporary, home });
    const sent: SentMessage = {
      threadId: thread.id,
      text: prompt?.text ?? thread.messages.find(({ id }) => id === outgoing.parent)?.text ?? '',
      attachments: prompt?.attachments ?? [],
      model,
      temporary: thread.temporary,
      project: thread.home === 'project',
      gpt: thread.home === 'gpt',
      refused: false,
    };
    const name = siteRefusal ?? this.options.refuse(sent);
    const refusal = name === null ? null : this.refusalNamed(name);
    if (refusal === undefined) throw new Error(`${this.host} has no refusal named ${name}`);
    const keeps = refusal?.keeps ?? 'whole-reply';
    sent.refused = refusal !== null;
    if (prompt) this.sent.push(sent);

    const exchange: Exchange = { thread, reply: null, text: '', refusal };
    if (keeps !== 'nothing') {
      thread.model = model;
      thread.leaf = outgoing.parent;
      if (prompt) {
        const attachments = prompt.attachments.map((text) => ({ kind: 'paste' as const, name: '', text }));
        append(thread, { role: 'user', id: prompt.id, text: prompt.text, attachments });
      }
    }
    if (keeps === 'empty-reply')
      exchange.reply = append(thread, { role: 'assistant', text: '', state: 'refused' });
    if (keeps === 'half-reply' || keeps === 'whole-reply') {
      const text = this.options.reply(sent);
      const interim = this.options.interim ?? undefined;
      exchange.text = keeps === 'half-reply' ? text.slice(0, text.length / 2) : text;
      exchange.reply = append(thread, { role: 'assistant', text: '', state: 'streaming', model, interim });
    }
    const receipt: Receipt = {
      threadId: thread.id,
      replyId: exchange.reply?.id ?? null,
      replyLength: exchange.text.length,
      refusal: name,
    };
    response.setHeader(RECEIPT_HEADER, JSON.stringify(receipt));
    return exchange;
  }
}
