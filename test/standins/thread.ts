import type { ScriptedTurn } from './contract';

export interface Message extends ScriptedTurn {
  id: string;
  parent: string | null;
  state: 'complete' | 'streaming' | 'stopped' | 'refused';
}

/** Where a thread lives, other than in the plain history. */
export type Home = 'project' | 'gpt' | null;

/** A thread with all its branches, as both the server and the page hold it. */
export interface Thread {
  id: string;
  title: string;
  model: string;
  temporary: boolean;
  home: Home;
  /** In order of creation. */
  messages: Message[];
  leaf: string | null;
}

export function append(
  thread: Thread,
  turn: ScriptedTurn & Partial<Message>,
  parent: string | null = thread.leaf,
): Message {
  const message: Message = { id: crypto.randomUUID(), state: 'complete', ...turn, parent };
  thread.messages.push(message);
  thread.leaf = message.id;
  return message;
}

export function liveBranch(thread: Thread): Message[] {
  const branch: Message[] = [];
  let wanted = thread.leaf;
  // A parent is always older than its children, so one pass backwards meets the whole chain.
  for (const message of thread.messages.toReversed()) {
    if (message.id !== wanted) continue;
    branch.push(message);
    wanted = message.parent;
  }
  return branch.reverse();
}

export const versionsOf = (thread: Thread, message: Message): Message[] =>
  thread.messages.filter((other) => other.parent === message.parent);

export function leafUnder(thread: Thread, message: Message): string {
  let leaf = message.id;
  for (const other of thread.messages) if (other.parent === leaf) leaf = other.id;
  return leaf;
}

export function appendScript(thread: Thread, turns: ScriptedTurn[]): void {
  for (const { abandoned = [], ...turn } of turns) {
    const parent = thread.leaf;
    const abandon = (text: string) => {
      append(thread, { role: turn.role, text, compacted: turn.compacted }, parent);
      if (turn.role === 'user') append(thread, { role: 'assistant', text: `Reply to: ${text}` });
    };
    abandoned.slice(0, 1).forEach(abandon);
    const live = append(thread, turn, parent);
    abandoned.slice(1).forEach(abandon);
    thread.leaf = live.id;
  }
}

export function enrich(turn: ScriptedTurn, index: number): ScriptedTurn {
  const extras: Partial<ScriptedTurn> = {};
  if (index % 5 === 2) extras.abandoned = [`ABANDONED first try ${index}`, `ABANDONED last try ${index}`];
  if (turn.role === 'assistant' && index % 3 === 0) extras.thinking = `REASONING about turn ${index}`;
  if (turn.role === 'assistant' && index % 4 === 1) {
    extras.search = { query: `query ${index}`, title: 'CITED source', url: `https://example.com/${index}` };
  }
  return { ...extras, ...turn };
}

/** The id of a node that a site stores beside a message, such as its reasoning. */
export const derivedId = (id: string, serial: number): string =>
  `${id.slice(0, 9)}${(Number.parseInt(id.slice(9, 13), 16) ^ serial).toString(16).padStart(4, '0')}${id.slice(13)}`;

/** Puts a citation at the end of the first line that is a plain sentence, ahead of any code. */
export function withCitation(text: string, citation: string): string {
  const [prose = ''] = text.split('```', 1);
  return prose.replace(/^\p{L}.*[.。]$/mu, (line) => line + citation) + text.slice(prose.length);
}

export interface Round {
  id: string;
  length: number;
  prompt: Message | null;
  replies: Message[];
}

export function roundsOf(branch: Message[]): Round[] {
  const rounds: Round[] = [];
  for (const message of branch) {
    const isPrompt = message.role === 'user';
    if (isPrompt || rounds.length === 0) {
      rounds.push({ id: message.id, length: 0, prompt: isPrompt ? message : null, replies: [] });
    }
    const round = rounds.at(-1) as Round;
    round.length += message.text.length;
    if (!isPrompt) round.replies.push(message);
  }
  return rounds;
}
