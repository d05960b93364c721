import type { IncomingMessage, ServerResponse } from 'node:http';

/** A chat in no site's format. Each stand-in turns it into its own tree and markup. */
export interface ScriptedTurn {
  role: 'user' | 'assistant';
  text: string;
}

export interface ThreadOptions {
  title?: string;
  model?: string;
  temporary?: boolean;
  project?: boolean;
}

/** A message as the site's server received it from the page. */
export interface SentMessage {
  threadId: string;
  text: string;
  attachments: string[];
  model: string | null;
  temporary: boolean;
  project: boolean;
  refused: boolean;
}

/** What every stand-in offers. Each adds its own `options` for its site's awkward behaviour. */
export interface StandIn {
  host: string;
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** Forgets threads, logs and options. */
  reset(): void;
  addThread(turns: ScriptedTurn[], options?: ThreadOptions): { id: string; url: string };
  newChatUrl: string;
  /** The editor and Send, for tests that act as the user. */
  selectors: { composer: string; send: string };
  sent: SentMessage[];
  /** Whole-thread reads that the page itself did not make. */
  threadReads: number;
  options: {
    /** Shows a banner that says this is a demo. */
    demo: boolean;
    theme: 'light' | 'dark';
    signedOut: boolean;
    /** How the thread endpoint fails for anyone but the page itself. */
    readFault: null | 401 | 404 | 429 | 'html' | 'unknown-shape';
    /** A draft that a new chat restores, after `draftDelayMs`. */
    restoredDraft: string | null;
    draftDelayMs: number;
    /** How late the real composer mounts; `Infinity` is never. */
    composerDelayMs: number;
    /** The reply to a sent message, and the pause between its chunks. */
    reply: (sent: SentMessage) => string;
    chunkDelayMs: number;
    /** Refuses a sent message in the site's own way. Each site also takes the names of its other errors. */
    refuse: (sent: SentMessage) => null | 'thread-full' | 'message-too-long' | 'usage' | (string & {});
  };
}
