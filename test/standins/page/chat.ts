import { type Outgoing, RECEIPT_HEADER, type Receipt } from '../protocol';
import { append, leafUnder, liveBranch, type Message, type Thread } from '../thread';
import { boot, locale, options, request, sleep } from './boot';
import { Composer } from './composer';
import type { Place, Skin } from './skin';
import { Viewport } from './viewport';

const DRAWN_BEFORE_STOP_LEAVES = 0.13;

/** The state of one page: a thread or a new chat, from arriving to leaving. */
export class Chat {
  readonly key = crypto.randomUUID();
  readonly viewport: Viewport;
  readonly composer: Composer;
  thread: Thread;
  branch: Message[] = [];
  status: 'loading' | 'ready' | 'failed';
  /** Set for as long as the page shows Stop. */
  running: AbortController | null = null;
  /** The reply that this page last streamed. */
  lastReply: Message | null = null;
  notice: { name: string; text: string } | null = null;
  editing: string | null = null;
  menuOpen = false;
  private serverLeaf: string | null = null;

  constructor(
    private readonly skin: Skin,
    readonly place: Place,
    readonly redraw: () => void,
  ) {
    this.thread = {
      id: '',
      title: 'New chat',
      model: place.model ?? boot.defaultModel,
      temporary: place.temporary && !options.temporaryIgnored,
      home: place.home,
      messages: [],
      leaf: null,
    };
    this.status = place.threadId ? 'loading' : 'ready';
    this.viewport = new Viewport(skin.layout, redraw);
    this.composer = new Composer(skin, !place.threadId, redraw, () => this.submit());
    if (place.threadId && !options.signedOut) void this.load(place.threadId);
  }

  get isNew(): boolean {
    return !this.place.threadId && this.branch.length === 0;
  }

  get showsEarlierVersion(): boolean {
    return this.serverLeaf !== null && this.serverLeaf !== this.thread.leaf;
  }

  get canSend(): boolean {
    return this.composer.canSend && !this.running && !this.skin.blocksSend?.(this);
  }

  update(change: Partial<Pick<Chat, 'editing' | 'menuOpen'>> = {}): void {
    Object.assign(this, change);
    this.branch = liveBranch(this.thread);
    this.redraw();
  }

  async load(threadId: string): Promise<void> {
    const response = await this.skin.load(threadId);
    await response.text();
    const thread = response.ok && (await (await request(`/stand-in/threads/${threadId}`)).json());
    this.status = thread ? 'ready' : 'failed';
    if (thread) {
      this.thread = thread;
      this.skin.opened?.(thread);
    }
    this.update();
  }

  chooseModel(model: string): void {
    this.thread.model = model;
    this.update({ menuOpen: false });
  }

  async showVersion(message: Message): Promise<void> {
    if (!this.skin.storesBranch) this.serverLeaf ??= this.thread.leaf;
    const leaf = leafUnder(this.thread, message);
    if (this.skin.storesBranch) await request(`/stand-in/threads/${this.thread.id}/leaf/${leaf}`, {});
    this.thread.leaf = leaf;
    this.update();
  }

  showLatestVersion(): void {
    this.thread.leaf = this.serverLeaf;
    this.update();
  }

  submit(): void {
    if (!this.canSend) return;
    this.viewport.scrollToEnd();
    void this.send(this.thread.leaf, { id: crypto.randomUUID(), ...this.composer.take() });
  }

  edit(message: Message, text: string): void {
    void this.send(message.parent, { id: crypto.randomUUID(), text, attachments: [] });
  }

  regenerate(message: Message): void {
    void this.send(message.parent, null);
  }

  private async send(parent: string | null, prompt: Outgoing['prompt']): Promise<void> {
    const { thread, skin } = this;
    const { model, temporary, home } = thread;
    const isFirst = !thread.id;
    const previousLeaf = thread.leaf;
    // A prompt that the server did not keep is still on the page, but cannot be a parent.
    const unkept = thread.messages.find(
      ({ id, role, state }) => id === parent && role === 'user' && state === 'refused',
    );
    thread.leaf = unkept ? unkept.parent : parent;
    const outgoing = { threadId: thread.id || null, parent: thread.leaf, prompt, model, temporary, home };
    const attachments = prompt?.attachments.map((text) => ({ kind: 'paste' as const, name: '', text }));
    const bubble = prompt && append(thread, { role: 'user', id: prompt.id, text: prompt.text, attachments });
    const running = new AbortController();
    Object.assign(this, { running, notice: null, serverLeaf: null });
    if (isFirst) skin.starting?.(this);
    this.update({ editing: null });

    try {
      const response = await skin.send(outgoing, running.signal);
      const receipt: Receipt = JSON.parse(response.headers.get(RECEIPT_HEADER) ?? '');
      const refusal = skin.refusalNamed(receipt.refusal ?? '');
      if (refusal?.keeps === 'nothing') {
        if (bubble) bubble.state = 'refused';
        if (!bubble || options.refusedPrompt === 'composer') thread.leaf = previousLeaf;
        if (bubble && options.refusedPrompt === 'composer') this.composer.editor?.prepend(bubble.text);
      } else if (isFirst) {
        thread.id = receipt.threadId;
        skin.started(thread);
      }
      if (receipt.replyId) await this.receive(response, receipt.replyId, receipt.replyLength);
      if (receipt.replyId) skin.replied?.(thread, isFirst);
      if (refusal) this.notice = { name: receipt.refusal ?? '', text: refusal.notice[locale] };
    } catch (error) {
      if (!running.signal.aborted) throw error;
      if (this.lastReply?.state === 'streaming') this.lastReply.state = 'stopped';
    }
    if (this.running === running) this.running = null;
    this.update();
  }

  private async receive(response: Response, id: string, length: number): Promise<void> {
    const { model } = this.thread;
    const interim = options.interim ?? undefined;
    const reply = append(this.thread, {
      role: 'assistant',
      id,
      text: '',
      state: 'streaming',
      model,
      interim,
    });
    this.lastReply = reply;
    this.update();
    const drawn = options.stopLeavesEarlyMs ? length * DRAWN_BEFORE_STOP_LEAVES : length;
    let text = '';
    for await (const chunk of this.skin.read(response)) {
      text += chunk;
      reply.text = text.slice(0, drawn);
      this.redraw();
    }
    if (options.stopLeavesEarlyMs) {
      this.running = null;
      this.redraw();
      await sleep(options.stopLeavesEarlyMs);
    }
    Object.assign(reply, { text, state: 'complete' });
  }
}
