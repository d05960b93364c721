import type { Artifact } from '../contract';
import type { Message } from '../thread';
import type { ClaudeOptions } from './options';

export type Block = Record<string, unknown> & { type: string };
type Form = ClaudeOptions['artifactForm'];

export const textBlock = (text: string, citations: unknown[] = []): Block => ({
  type: 'text',
  text,
  citations,
});

function toolCall(id: string, name: string, input: unknown, result: Block): Block[] {
  const shown = { type: 'json_block', json_block: JSON.stringify(input) };
  return [
    { type: 'tool_use', id, name, input, message: name, display_content: shown },
    { type: 'tool_result', tool_use_id: id, name, is_error: false, content: [result] },
  ];
}

function artifactCall({ id, title, content, edit }: Artifact, form: Form, isNew: boolean): [string, unknown] {
  const path = `/mnt/user-data/outputs/${id}.md`;
  const change = edit && { old_str: edit.from, new_str: edit.to };
  if (form === 'sandbox') {
    return change ? ['str_replace', { path, ...change }] : ['create_file', { path, file_text: content }];
  }
  if (form === 'merged') {
    if (!edit) return ['Write', { file_path: path, content }];
    return ['Edit', { file_path: path, old_string: edit.from, new_string: edit.to, replace_all: false }];
  }
  if (change) return ['artifacts', { command: 'update', id, ...change }];
  if (!isNew) return ['artifacts', { command: 'rewrite', id, content }];
  return ['artifacts', { command: 'create', id, title, type: 'text/markdown', content }];
}

/** `created` holds the ids of the artifacts that earlier replies made, and gains this one's. */
export function replyBlocks(message: Message, form: Form, created: Set<string>): Block[] {
  const { id, thinking, interim, search, tool, artifact } = message;
  const blocks: Block[] = [];
  const call = (name: string, input: unknown, result: Block) =>
    blocks.push(...toolCall(`toolu_${id.slice(0, 8)}${blocks.length}`, name, input, result));

  if (thinking)
    blocks.push({ type: 'thinking', thinking, summaries: [{ summary: 'Planning' }], cut_off: false });
  if (thinking) blocks.push({ type: 'a_block_of_the_future' });
  if (interim) blocks.push(textBlock(interim));
  const source = search && { title: search.title, url: search.url };
  if (search)
    call('web_search', { query: search.query }, { type: 'knowledge', ...source, is_missing: false });
  if (tool) call(form === 'merged' ? 'Bash' : 'bash_tool', { command: tool.input }, textBlock(tool.output));

  let { text } = message;
  if (artifact && form === 'inline') {
    text += `\n\n<antThinking>This deserves an artifact.</antThinking>\n\n<antArtifact identifier="${artifact.id}" type="text/markdown" title="${artifact.title}">\n${artifact.content}\n</antArtifact>`;
  }
  if (text) blocks.push(textBlock(text, source ? [{ ...source, start_index: 0, end_index: 1 }] : []));
  if (artifact && form !== 'inline') {
    call(...artifactCall(artifact, form, !created.has(artifact.id)), textBlock('OK'));
    created.add(artifact.id);
  }
  return blocks;
}
