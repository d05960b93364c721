import type { Turn } from '../../conversation/turn';
import { branchOf, type Tree } from '../common/data/branch';
import { parseJson, shaped } from '../common/data/shape';
import { addText, emptyTurn, replyIn } from '../common/data/turns';
import type { ParseThread } from '../site';
import { cleanAnswer } from './answer';
import { Canvas } from './canvas';
import { imagesOf, recoverUpload, textOf, type Upload, uploadsOf } from './content';
import { modeOf } from './limits';
import { Envelope, Message } from './schema';

const REASONING = /^(thoughts|reasoning_recap)$/;
const CANVAS_CALL = /^canmore\.(create|update)_textdoc$/;
const SEARCH = /^(web|browser)\b/;
const CONTEXT = new Map([
  ['user_editable_context', 'custom instructions'],
  ['model_editable_context', 'memory'],
]);

function messagesOf({ mapping, current_node }: Envelope, through: string | undefined): Message[] {
  const tree: Tree<{ key: string; message: unknown }> = new Map();
  const nodes = Object.entries(mapping);
  // Key order is not thread order, but `children` lists siblings from oldest to newest.
  const rank = new Map(
    nodes.flatMap(([, { children = [] }]) => children.map((id, index) => [id, index] as const)),
  );
  nodes.sort(([a], [b]) => (rank.get(a) ?? 0) - (rank.get(b) ?? 0));
  for (const [key, { parent, message }] of nodes)
    tree.set(key, { parent: parent ?? null, value: { key, message } });
  return branchOf(tree, current_node, through).flatMap(({ key, message }) => {
    if (!message) return [];
    const known = shaped(Message, message);
    return { ...known, id: known.id ?? key };
  });
}

/** The model that wrote an answer; but where Auto chose a reasoning model, the next may be Instant. */
function modelOf({ metadata }: Message): string | undefined {
  const slug = metadata?.model_slug;
  return slug && metadata.default_model_slug === 'auto' && modeOf(slug) === 'reasoning' ? 'auto' : slug;
}

class ThreadBuilder {
  readonly turns: Turn[] = [];
  readonly unseen = new Set<string>();
  readonly canvas = new Canvas();
  model: string | undefined;
  #seenImages = new Set<string>();
  #uploads: Upload[] = [];

  add(message: Message, next: Message | undefined): void {
    const { author, content, metadata } = message;
    const context = CONTEXT.get(content.content_type);
    if (context) this.unseen.add(context);
    const isHidden = metadata?.is_visually_hidden_from_conversation === true;
    if (author.role === 'user' && !context && !isHidden) {
      this.#addPrompt(message);
      return;
    }
    const reply = replyIn(this.turns);
    if (message.id) reply.ids.push(message.id);
    const isReasoning =
      REASONING.test(content.content_type) ||
      metadata?.is_thinking_preamble_message ||
      (message.channel === 'analysis' &&
        author.role === 'assistant' &&
        (message.recipient ?? 'all') === 'all');
    // What stands before the first prompt is the site's own set-up, which counts as overhead.
    const isSetUp = this.turns.length === 1 && (isHidden || author.role !== 'assistant');
    if (!context && !isReasoning && !isSetUp && author.role !== 'system')
      this.#addToReply(reply, message, next);
  }

  #addPrompt(message: Message): void {
    this.#seenImages = new Set();
    this.#uploads = uploadsOf(message);
    const parts = [...imagesOf(message, this.#seenImages), ...this.#uploads.map(({ part }) => part)];
    this.turns.push({
      ...emptyTurn('user'),
      text: textOf(message),
      parts,
      ids: message.id ? [message.id] : [],
    });
  }

  #addToReply(reply: Turn, message: Message, next: Message | undefined): void {
    const { author, recipient = 'all', channel, content, metadata } = message;
    const text = textOf(message);
    const name = author.role === 'tool' ? (author.name ?? 'tool') : recipient;
    if (SEARCH.test(name) || /\ue200cite|<Cite /.test(text)) this.unseen.add('web search results');
    for (const part of imagesOf(message, this.#seenImages)) reply.parts.push(part);

    const isAnswer =
      author.role === 'assistant' &&
      recipient === 'all' &&
      channel !== 'commentary' &&
      content.content_type !== 'code' &&
      !metadata?.is_visually_hidden_from_conversation;
    const upload =
      author.role === 'tool' && name.startsWith('api_tool') && recoverUpload(this.#uploads, text);
    if (isAnswer) {
      addText(reply, cleanAnswer(text, metadata));
      this.model = modelOf(message) ?? this.model;
    } else if (CANVAS_CALL.test(recipient)) {
      this.canvas.replay(reply, text, next?.metadata?.canvas?.textdoc_id);
    } else if (upload) {
      if (upload === 'cut') this.unseen.add('the end of a long paste');
    } else if (text) {
      reply.parts.push({ kind: 'tool', name: name === 'all' ? 'interim text' : name, text });
    }
  }
}

const parse: ParseThread = ([body], through) => {
  const envelope = shaped(Envelope, parseJson(body));
  const builder = new ThreadBuilder();
  messagesOf(envelope, through).forEach((message, index, messages) => {
    builder.add(message, messages[index + 1]);
  });
  builder.canvas.attach();
  const turns = builder.turns.filter(({ role, text, parts }) => role === 'user' || text || parts.length > 0);
  const { unseen } = builder;
  if (turns.some(({ parts }) => parts.some((part) => part.kind === 'file' && !part.text && !part.tokens))) {
    unseen.add('the text of attached files');
  }
  const container = envelope.gizmo_id ?? null;
  if (container)
    unseen.add(`${container.startsWith('g-p-') ? 'project' : 'custom assistant'} instructions and files`);
  return {
    title: envelope.title ?? '',
    model: builder.model ?? envelope.default_model_slug ?? null,
    temporary: envelope.is_temporary_chat ?? false,
    container,
    traits: {},
    unseen: [...unseen],
    compacted: null,
    turns,
  };
};

export default parse;
