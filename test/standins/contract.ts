import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Mutation } from './mutation';

export type Attachment =
  | { kind: 'paste' | 'file'; name: string; text: string }
  | { kind: 'image'; name: string; width: number; height: number }
  | { kind: 'pdf'; name: string; pages: number };

export interface Artifact {
  id: string;
  title: string;
  /** The text as it stands after this turn. */
  content: string;
  /** Records the turn as this edit of the earlier text, not as a rewrite. */
  edit?: { from: string; to: string };
}

/** A chat in no site's format. Each stand-in turns it into its own tree and markup. */
export interface ScriptedTurn {
  role: 'user' | 'assistant';
  text: string;
  attachments?: Attachment[];
  /** Other versions of this turn, on dead branches. With two, the live one is neither first nor last. */
  abandoned?: string[];
  /** Overrides the thread's model for this reply. */
  model?: string;
  thinking?: string;
  /** Text shown while the model works, ahead of the answer. */
  interim?: string;
  /** A web search before the answer, cited at the end of its first plain paragraph. */
  search?: { query: string; title: string; url: string };
  tool?: { input: string; output: string };
  artifact?: Artifact;
  /** Claude: the site compacted the thread at this reply, into this summary. Dead versions get it too. */
  compacted?: string;
}

export interface ThreadOptions {
  title?: string;
  model?: string;
  temporary?: boolean;
  project?: boolean;
  /** ChatGPT: a thread with a custom GPT. */
  gpt?: boolean;
  /** Adds what a reader must leave out: dead branches (marked ABANDONED), reasoning and citations. */
  rich?: boolean;
}

/** A message as the site's server received it from the page. */
export interface SentMessage {
  threadId: string;
  text: string;
  /** The text of each paste that became a card. */
  attachments: string[];
  model: string | null;
  temporary: boolean;
  project: boolean;
  gpt: boolean;
  refused: boolean;
}

/** Functions and read faults apply at once. What the page does is fixed when it loads. */
export interface Options<Refusal extends string = string> {
  /** Shows a banner that says this is a demo. */
  demo: boolean;
  theme: 'light' | 'dark';
  locale: 'en' | 'de';
  /** A redesign of all the markup that the page renders. */
  mutate: Mutation | null;
  signedOut: boolean;
  /** How the thread endpoint fails for anyone but the page itself. */
  readFault: null | 401 | 403 | 404 | 413 | 429 | 'html' | 'unknown-shape';
  /** How late the thread endpoint answers anyone but the page itself. */
  readDelayMs: number;
  /** `Retry-After` on a 429; `null` leaves the header out. */
  retryAfterSeconds: number | null;
  /** Off, every turn is in the document. */
  virtualised: boolean;
  /** Older turns never load at the top, as in a hidden tab. */
  loaderStalls: boolean;
  /** A draft that a new chat restores, after `draftDelayMs`. */
  restoredDraft: string | null;
  draftDelayMs: number;
  /** How late the real composer mounts; `Infinity` is never. */
  composerDelayMs: number;
  /** `long-to-card` uses the site's threshold. `late-card` takes any paste, and shows it 500 ms later. */
  paste: 'long-to-card' | 'long-to-empty-card' | 'late-card' | 'swallowed';
  /** Which multi-line insertions become one line under an empty paragraph. */
  flattens: null | 'insertText' | 'everything';
  /** `late` enables it a second after the text arrives; `renamed` changes its ids and label. */
  sendButton: 'normal' | 'late' | 'disabled' | 'renamed';
  /** The URL says temporary, but the mode is off. */
  temporaryIgnored: boolean;
  /** Whether a temporary chat's id appears in the URL after the first send. */
  temporaryIdInUrl: boolean;
  /** The reply to a sent message, and the pause between its chunks. */
  reply: (sent: SentMessage) => string;
  chunkDelayMs: number;
  /** Shown ahead of each reply, while `firstChunkDelayMs` passes. */
  interim: string | null;
  firstChunkDelayMs: number;
  /** A silence halfway through each reply. */
  pauseMs: number;
  /** Stop goes this long before the last 87% of the reply and its actions are drawn. */
  stopLeavesEarlyMs: number;
  /** Where a message that the server did not keep is left. The sources show only the bubble. */
  refusedPrompt: 'bubble' | 'composer';
  /** Refuses a sent message in the site's own way. Each site also takes the names of its other errors. */
  refuse: (sent: SentMessage) => null | 'thread-full' | 'message-too-long' | 'usage' | Refusal;
}

/** What every stand-in offers. Each adds its own `options` for its site's awkward behaviour. */
export interface StandIn {
  host: string;
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** Forgets threads, logs and options. */
  reset(): void;
  addThread(turns: ScriptedTurn[], options?: ThreadOptions): { id: string; url: string };
  /** The live branch of a thread as the server holds it now. */
  turnsOf(threadId: string): ScriptedTurn[];
  newChatUrl: string;
  temporaryChatUrl: string;
  /** The editor and Send, for tests that act as the user. They do not survive `mutate`. */
  selectors: { composer: string; send: string };
  sent: SentMessage[];
  /** Whole-thread reads that the page itself did not make. */
  threadReads: number;
  options: Options;
}
