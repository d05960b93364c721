import type { Turn } from '../../conversation/turn';
import { branchOf, type Tree } from '../common/data/branch';
import { parseJson, shaped, unknownShape } from '../common/data/shape';
import { addText, emptyTurn, replyIn } from '../common/data/turns';
import type { ParseThread, Thread } from '../site';
import { Artifacts } from './artifacts';
import { filesOf } from './files';
import { FIRST_REPLY, HUB_REPLY } from './keys';
import { type Block, Envelope, Message } from './schema';

const ROOT = '00000000-0000-4000-8000-000000000000';
const MERGED_TOOLS = /^(Write|Edit|Bash|Read|Artifact|SendUserFile|prepare_session)$/;
const SETTING_OF_TRAIT = {
  webSearch: 'enabled_web_search',
  artifacts: 'preview_feature_uses_artifacts',
  code: 'enabled_monkeys_in_a_barrel',
  memory: 'enabled_saffron',
};

/** The branch's messages, and the uuid of the oldest reply to each message. */
function messagesOf(
  envelope: Envelope,
  through?: string,
): { branch: Message[]; firstReplies: Map<string, string> } {
  const tree: Tree<unknown> = new Map();
  const firstReplies = new Map<string, string>();
  for (const message of envelope.chat_messages.toSorted((a, b) => a.index - b.index)) {
    const parent = message.parent_message_uuid === ROOT ? null : message.parent_message_uuid;
    tree.set(message.uuid, { parent, value: message });
    if (parent && !firstReplies.has(parent)) firstReplies.set(parent, message.uuid);
  }
  if (tree.size === 0) return { branch: [], firstReplies };
  const leaf = envelope.current_leaf_message_uuid;
  if (!leaf) throw unknownShape('it does not say which branch is live');
  const wanted = through?.endsWith(FIRST_REPLY)
    ? firstReplies.get(through.replace(FIRST_REPLY, ''))
    : through?.replace(HUB_REPLY, '');
  return { branch: branchOf(tree, leaf, wanted).map((message) => shaped(Message, message)), firstReplies };
}

function serialise(input: Block['input']): string {
  try {
    return JSON.stringify(input ?? {});
  } catch {
    throw unknownShape('a tool call is nested too deeply');
  }
}

const blocksOf = ({ content, text }: Message): Block[] =>
  content?.length || !text ? (content ?? []) : [{ type: 'text', text }];

class ThreadBuilder {
  readonly turns: Turn[] = [];
  readonly unseen = new Set<string>();
  readonly artifacts = new Artifacts();
  compacted: Thread['compacted'] = null;
  isMerged = false;
  readonly #isUpgraded: boolean;
  readonly #firstReplies: Map<string, string>;

  constructor(isUpgraded: boolean, firstReplies: Map<string, string>) {
    this.#isUpgraded = isUpgraded;
    this.#firstReplies = firstReplies;
  }

  add(message: Message): void {
    const previous = this.turns.at(-1);
    const blocks = blocksOf(message);
    const turn = message.sender === 'human' ? emptyTurn('user') : replyIn(this.turns);
    if (turn.role === 'user') this.turns.push(turn);
    turn.ids.push(message.uuid);
    const prompt = previous?.role === 'user' && turn.role === 'assistant' && previous.ids[0];
    if (prompt) turn.ids.push(prompt + HUB_REPLY);
    if (prompt && this.#firstReplies.get(prompt) === message.uuid) turn.ids.push(prompt + FIRST_REPLY);

    for (const part of filesOf(message, this.#isUpgraded)) turn.parts.push(part);
    if (message.sync_sources?.length) this.unseen.add('synced sources');
    this.#addBlocks(turn, blocks);

    if (message.compaction_summary?.length) {
      const summary = message.compaction_summary.map(({ text }) => text).join('\n\n');
      this.compacted = { turns: this.turns.length, summary };
    } else if (turn === previous && blocks.length === 0) {
      // The merged back end's divider. Under a prompt, the same empty message is a refusal.
      this.compacted = { turns: this.turns.length, summary: '' };
      this.isMerged = true;
    } else if (turn === previous && this.compacted?.turns === this.turns.length) {
      // The reply went on after the boundary, so the model holds at least some of it.
      this.compacted.turns -= 1;
    }
  }

  #addBlocks(turn: Turn, blocks: Block[]): void {
    const failed = new Set(blocks.filter((block) => block.is_error).map((block) => block.tool_use_id));
    blocks.forEach((block, index) => {
      const { type, name = 'tool', text = '' } = block;
      if (type === 'tool_use') {
        this.isMerged ||= MERGED_TOOLS.test(name);
        // Older trees have no call ids; there a result follows its call.
        const hasFailed = block.id ? failed.has(block.id) : blocks[index + 1]?.is_error === true;
        if (!this.artifacts.takeCall(turn, block, hasFailed)) {
          turn.parts.push({ kind: 'tool', name, text: serialise(block.input) });
        }
      } else if (type === 'tool_result') {
        this.#addResult(turn, name, block.content);
      } else if (type === 'text' || type === 'voice_note') {
        addText(turn, turn.role === 'user' ? text : this.artifacts.takeInline(turn, text).trim());
      } else if (text && !type.includes('thinking')) {
        turn.parts.push({ kind: 'tool', name: type, text });
      }
    });
  }

  #addResult(turn: Turn, name: string, content: Block['content'] = []): void {
    const lines: (string | undefined)[] = [];
    for (const item of typeof content === 'string' ? [{ type: 'text', text: content }] : content) {
      if (item.type === 'knowledge' && !item.text) this.unseen.add('web search results');
      if (item.type === 'image') turn.parts.push({ kind: 'image', name });
      else lines.push(item.title, item.url, item.text ?? item.name);
    }
    const text = lines.filter(Boolean).join('\n');
    if (text) turn.parts.push({ kind: 'tool', name, text });
  }
}

const parse: ParseThread = ([body], through) => {
  const envelope = shaped(Envelope, parseJson(body));
  const { branch, firstReplies } = messagesOf(envelope, through);
  const upgraded = envelope.workspace_upgraded === true;
  const builder = new ThreadBuilder(upgraded, firstReplies);
  for (const message of branch) builder.add(message);
  builder.artifacts.attach();

  const { turns, unseen, compacted, isMerged } = builder;
  const container = envelope.project_uuid ?? envelope.project?.uuid ?? null;
  const traits: Thread['traits'] = { upgraded, ...((isMerged || upgraded) && { merged: true }) };
  for (const [trait, setting] of Object.entries(SETTING_OF_TRAIT))
    traits[trait] = envelope.settings?.[setting] === true;
  if (traits.memory) unseen.add('memory');
  if (container) unseen.add('project instructions');
  if (compacted?.summary === '') unseen.add("the site's own summary of earlier turns");
  return {
    title: envelope.name ?? '',
    model: envelope.model ?? null,
    temporary: envelope.is_temporary ?? false,
    container,
    traits,
    unseen: [...unseen],
    compacted,
    turns,
  };
};

export default parse;
