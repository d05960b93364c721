import type { Attachment } from '../contract';
import { derivedId, liveBranch, type Message, type Thread, withCitation } from '../thread';
import { GIZMOS, resolvedSlug } from './catalogue';
import type { ChatGptOptions } from './options';

type Markup = ChatGptOptions['answerMarkup'];
type Fields = Record<string, unknown>;
type WireMessage = Fields & { id: string; author: { role: string } };

const ROOT = 'client-created-root';
const CREATED = 1_792_000_000;
const STORED_PASTE_CHARACTERS = 16_384;
const HIDDEN = { is_visually_hidden_from_conversation: true };
const STATUS = {
  complete: 'finished_successfully',
  refused: 'finished_successfully',
  streaming: 'in_progress',
  stopped: 'finished_partial_completion',
};

const text = (part: string) => ({ content_type: 'text', parts: [part] });

function wire(
  id: string,
  role: string,
  content: Fields,
  { name = null, ...fields }: Fields = {},
): WireMessage {
  const author = { role, name, metadata: {} };
  const status = STATUS.complete;
  const defaults = { status, end_turn: null, weight: 1, metadata: {}, recipient: 'all', channel: null };
  return { id, author, create_time: CREATED, update_time: null, content, ...defaults, ...fields };
}

const imageParts = (attachments: Attachment[]) =>
  attachments
    .filter((attachment) => attachment.kind === 'image')
    .map(({ name, width, height }) => ({
      content_type: 'image_asset_pointer',
      asset_pointer: `sediment://file_${name}`,
      width,
      height,
    }));

function promptMessages({ id, text: prompt, attachments = [] }: Message): WireMessage[] {
  const images = imageParts(attachments);
  const content = images.length
    ? { content_type: 'multimodal_text', parts: [...images, prompt] }
    : text(prompt);
  const listed = attachments.map((attachment, index) => ({
    id: `file_${derivedId(id, index + 1)}`,
    name: attachment.name || 'Pasted text.md',
    size: 'text' in attachment ? Buffer.byteLength(attachment.text) : 250_000,
    mime_type: { paste: 'text/plain', file: 'text/plain', image: 'image/png', pdf: 'application/pdf' }[
      attachment.kind
    ],
    is_big_paste: attachment.kind === 'paste',
  }));
  const read = attachments.flatMap((attachment, index) => {
    if (!('text' in attachment)) return [];
    const lines = attachment.text.slice(0, STORED_PASTE_CHARACTERS).split('\n');
    const numbered = lines.map((line, number) => `[L${number + 1}] ${line}`).join('\n');
    return wire(derivedId(id, index + 1), 'tool', text(numbered), { name: 'api_tool', metadata: HIDDEN });
  });
  return [wire(id, 'user', content, { metadata: listed.length ? { attachments: listed } : {} }), ...read];
}

function answerOf({ text: body, search, artifact }: Message, markup: Markup) {
  const marker = '\ue200cite\ue202turn0search1\ue201';
  const written = (style: Markup) => {
    const citation = style === 'markers' ? marker : ' <Cite refs={["turn0search1"]}/>';
    const cited = search ? withCitation(body, citation) : body;
    if (!artifact) return cited;
    const { id, content, edit } = artifact;
    const draft = edit ? content.replace(edit.to, () => edit.from) : content;
    return style === 'markers'
      ? `${cited}\n\n:::writing{variant="document" id="${id}"}\n${draft}\n:::`
      : `${cited}\n\n<WritingBlock id="${id}" variant="document">${draft}</WritingBlock>`;
  };
  const references: Fields[] = search
    ? [{ type: 'grouped_webpages', matched_text: marker, alt: `([${search.title}](${search.url}))` }]
    : [];
  const metadata: Fields = { content_references: references };
  if (artifact) {
    const { id, title, content } = artifact;
    metadata.writing_blocks = { [id]: { id, title, content, variant: 'document' } };
  }
  if (markup === 'components') {
    metadata.model_dil_v2 = { fallbackMarkdown: written('markers') };
    for (const [block] of body.matchAll(/^```[\s\S]*?^```/gm)) {
      references.push({ type: 'client_defined_widget', matched_text: block, alt: null });
    }
  }
  return { content: text(written(markup)), metadata };
}

function replyMessages(message: Message, thread: Thread, markup: Markup): WireMessage[] {
  const { id, state, thinking, interim, search, tool, attachments = [] } = message;
  const model = { model_slug: resolvedSlug(message.model ?? thread.model), default_model_slug: thread.model };
  const steps: WireMessage[] = [];
  const step = (role: string, content: Fields, fields: Fields = {}) =>
    steps.push(
      wire(derivedId(id, steps.length + 1), role, content, { metadata: model, end_turn: false, ...fields }),
    );
  if (thinking)
    step('assistant', { content_type: 'thoughts', thoughts: [{ summary: 'Planning', content: thinking }] });
  if (interim) {
    const metadata = { ...model, is_thinking_preamble_message: true };
    step('assistant', text(interim), { channel: 'commentary', metadata });
  }
  if (search) {
    const query = JSON.stringify({ search_query: [{ q: search.query }] });
    step('assistant', { content_type: 'code', language: 'json', text: query }, { recipient: 'web.run' });
    step('tool', text(''), { name: 'web.run' });
  }
  if (tool) {
    step(
      'assistant',
      { content_type: 'code', language: 'python', text: tool.input },
      { recipient: 'python' },
    );
    step('tool', { content_type: 'execution_output', text: tool.output }, { name: 'python' });
  }
  for (const image of imageParts(attachments)) {
    const content = { content_type: 'multimodal_text', parts: [image] };
    step('tool', content, { name: 'image_gen', channel: 'final' });
    step('tool', content, { name: 'image_gen', channel: 'commentary', metadata: HIDDEN });
  }
  if (thinking) step('assistant', { content_type: 'reasoning_recap', content: 'Thought for 12s' });

  const answer = answerOf(message, markup);
  const ending =
    state === 'streaming' ? {} : { finish_details: { type: state === 'stopped' ? 'interrupted' : 'stop' } };
  const metadata = { ...answer.metadata, ...model, ...ending };
  const fields = {
    channel: 'final',
    status: STATUS[state],
    end_turn: state === 'streaming' ? null : true,
    metadata,
  };
  return [...steps, wire(id, 'assistant', answer.content, fields)];
}

export const wireMessages = (message: Message, thread: Thread, markup: Markup): WireMessage[] =>
  message.role === 'user' ? promptMessages(message) : replyMessages(message, thread, markup);

const preamble = ({ id }: Thread): WireMessage[] => [
  wire(derivedId(id, 1), 'system', text(''), { metadata: HIDDEN, end_turn: true, weight: 0 }),
  wire(
    derivedId(id, 2),
    'user',
    {
      content_type: 'user_editable_context',
      user_profile: '',
      user_instructions: 'HIDDEN custom instructions',
    },
    { metadata: HIDDEN },
  ),
];

function threadFields(thread: Thread) {
  return {
    conversation_id: thread.id,
    title: thread.title,
    create_time: CREATED,
    update_time: CREATED + thread.messages.length,
    default_model_slug: thread.model,
    gizmo_id: thread.home && GIZMOS[thread.home].id,
    gizmo_type: thread.home && GIZMOS[thread.home].type,
    is_temporary_chat: thread.temporary,
    async_status: thread.messages.at(-1)?.state === 'streaming' ? 3 : null,
    context_truncation_continuation: null,
  };
}

export function treeOf(thread: Thread, markup: Markup) {
  type Node = { id: string; message: WireMessage | null; parent: string | null; children: string[] };
  const nodes = new Map<string, Node>([[ROOT, { id: ROOT, message: null, parent: null, children: [] }]]);
  const chain = (start: string, messages: WireMessage[]) =>
    messages.reduce((parent, message) => {
      nodes.get(parent)?.children.push(message.id);
      nodes.set(message.id, { id: message.id, message, parent, children: [] });
      return message.id;
    }, start);
  const ends = new Map<string | null, string>([[null, chain(ROOT, preamble(thread))]]);
  for (const message of thread.messages) {
    ends.set(message.id, chain(ends.get(message.parent) ?? ROOT, wireMessages(message, thread, markup)));
  }
  // The order of keys says nothing on the site, so here it says nothing either.
  const mapping = Object.fromEntries([...nodes].sort(([a], [b]) => (a < b ? -1 : 1)));
  return { ...threadFields(thread), mapping, current_node: ends.get(thread.leaf) };
}

/** The last `rounds` rounds of the live branch that come before the message `before`. */
export function pageOf(thread: Thread, markup: Markup, rounds: number, before: string | null) {
  const branch = liveBranch(thread);
  const earlier = before
    ? branch.slice(
        0,
        Math.max(
          0,
          branch.findIndex(({ id }) => id === before),
        ),
      )
    : branch;
  const starts = earlier.flatMap(({ role }, index) => (role === 'user' ? index : []));
  const start = starts.length > rounds ? (starts.at(-rounds) ?? 0) : 0;
  const page = earlier.slice(start);
  return {
    ...(before ? {} : { ...threadFields(thread), current_node: thread.leaf }),
    messages: page.flatMap((message) => wireMessages(message, thread, markup)),
    page_info: {
      start_cursor: page[0]?.id ?? null,
      end_cursor: page.at(-1)?.id ?? null,
      has_previous_page: start > 0,
      has_next_page: before !== null,
    },
    safe_urls: [],
    blocked_urls: [],
  };
}
