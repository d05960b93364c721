import type { ComponentChild } from 'preact';
import type { Outgoing, Refusal } from '../protocol';
import type { Home, Thread } from '../thread';
import type { Chat } from './chat';
import type { Editor, EditorEvents } from './editor';
import type { Layout } from './viewport';

/** What a URL asks for. */
export interface Place {
  threadId: string | null;
  home: Home;
  temporary: boolean;
  model: string | null;
}

/** All that makes the shared page one site's. */
export interface Skin {
  layout: Layout;
  locate(url: URL): Place;
  /** Makes the request with which the site's page opens a thread. */
  load(threadId: string): Promise<Response>;
  send(outgoing: Outgoing, signal: AbortSignal): Promise<Response>;
  /** The reply's text, piece by piece. */
  read(response: Response): AsyncIterable<string>;
  refusalNamed(name: string): Refusal | undefined;
  createEditor(events: EditorEvents): Editor;
  themeAttributes(theme: 'light' | 'dark'): Record<string, string>;
  view(chat: Chat): ComponentChild;
  /** Whether choosing another version of a message moves the server's leaf too. */
  storesBranch: boolean;
  /** Whether the site itself keeps Send disabled. */
  blocksSend?(chat: Chat): boolean;
  /** The page is about to show another chat, or to close. */
  leaving?(chat: Chat): void;
  opened?(thread: Thread): void;
  replied?(thread: Thread, isFirst: boolean): unknown;
  /** A first message is on its way. */
  starting?(chat: Chat): void;
  /** The new thread has its real id. */
  started(thread: Thread): void;
}
