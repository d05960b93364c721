import { derivedId, type Message, type Thread } from '../thread';
import { PROJECT } from './account';
import { type Block, replyBlocks, textBlock } from './blocks';
import type { ClaudeOptions } from './options';

const ROOT = '00000000-0000-4000-8000-000000000000';
const CREATED_MS = 1_792_000_000_000;
const TOKENS_PER_PAGE = 1570;
const PLACEHOLDER = textBlock('```\nThis block is not supported on your current device yet.\n```');
const STOP_REASONS = {
  complete: 'end_turn',
  stopped: 'user_canceled',
  refused: 'refusal',
  streaming: undefined,
};

const timestamp = (index: number) => new Date(CREATED_MS + index * 1000).toISOString();

function attachmentFields({ id, attachments = [] }: Message) {
  const texts: unknown[] = [];
  const files: unknown[] = [];
  for (const [index, attachment] of attachments.entries()) {
    const uuid = derivedId(id, index + 1);
    const file = { file_uuid: uuid, file_name: attachment.name };
    if (attachment.kind === 'image') {
      const preview_asset = { image_width: attachment.width, image_height: attachment.height };
      files.push({ ...file, file_kind: 'image', preview_asset });
    } else if (attachment.kind === 'pdf') {
      const document_asset = {
        page_count: attachment.pages,
        token_count: attachment.pages * TOKENS_PER_PAGE,
      };
      files.push({ ...file, file_kind: 'document', document_asset });
    } else {
      const { name, text } = attachment;
      texts.push({
        id: uuid,
        file_name: name,
        file_size: text.length,
        file_type: 'txt',
        extracted_content: text,
      });
    }
  }
  return { attachments: texts, files, files_v2: files };
}

/** The answer to the tree GET. Replies that `lacks` picks are left out, as when it lags the stream. */
export function treeOf(
  thread: Thread,
  options: ClaudeOptions,
  query: URLSearchParams,
  lacks: (reply: Message) => boolean,
) {
  const withTools = query.get('rendering_mode') === 'messages' && query.get('render_all_tools') === 'true';
  const shown = (block: Block) => (withTools || !block.type.startsWith('tool_') ? block : PLACEHOLDER);
  const messages: unknown[] = [];
  const add = (uuid: string, parent: string, sender: string, content: Block[], fields: object) => {
    const index = messages.length;
    const times = { created_at: timestamp(index), updated_at: timestamp(index) };
    const empty = { text: '', truncated: false, attachments: [], files: [], sync_sources: [] };
    messages.push({
      uuid,
      parent_message_uuid: parent,
      sender,
      index,
      content,
      ...times,
      ...empty,
      ...fields,
    });
  };
  const ends = new Map<string | null, string>();
  const artifacts = new Set<string>();

  for (const message of thread.messages) {
    const { id, text, compacted } = message;
    const parent = ends.get(message.parent) ?? ROOT;
    ends.set(id, id);
    if (message.role === 'user')
      add(id, parent, 'human', text ? [textBlock(text)] : [], attachmentFields(message));
    else if (lacks(message)) ends.set(id, parent);
    else {
      const note = `[NOTE: This conversation was successfully compacted.]\n\n${compacted}`;
      add(id, parent, 'assistant', replyBlocks(message, options.artifactForm, artifacts).map(shown), {
        stop_reason: STOP_REASONS[message.state],
        compaction_summary:
          compacted && options.backEnd === 'legacy' ? [{ type: 'text', text: note }] : undefined,
      });
      if (compacted && options.backEnd === 'merged') {
        add(derivedId(id, 1), id, 'assistant', [], {});
        ends.set(id, derivedId(id, 1));
      }
    }
  }
  return {
    uuid: thread.id,
    name: thread.title,
    summary: 'HIDDEN blurb that the site wrote',
    model: thread.model,
    created_at: timestamp(0),
    updated_at: timestamp(messages.length),
    settings: options.settings,
    is_starred: false,
    is_archived: false,
    is_temporary: thread.temporary,
    platform: 'CLAUDE_AI',
    workspace_upgraded: options.upgraded,
    ...(thread.home === 'project' && { project_uuid: PROJECT.uuid, project: PROJECT }),
    current_leaf_message_uuid: ends.get(thread.leaf),
    chat_messages: messages,
  };
}
