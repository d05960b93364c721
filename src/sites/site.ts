import type { Limits } from '../budget/limits';
import type { Role, Turn } from '../conversation/turn';

/*
 * A site is a folder with three modules: `index.ts` (a Site, used everywhere), `page.ts` (a SitePage,
 * used by the content script) and `parse.ts` (a ParseThread, used by the worker).
 */

/** What the site tells about the signed-in account. Never an id, a name or a credential. */
export interface Account {
  plan: string | null;
  defaultModel: string | null;
  models: { id: string; name: string; window: number | null }[];
}

/** What a thread's own data says about it, beside its turns. */
export interface ThreadFacts {
  title: string;
  /** The id of the model that answered last. */
  model: string | null;
  temporary: boolean;
  /** The project or assistant that the thread belongs to, in the site's own notation. */
  container: string | null;
  /** Switches and figures that only this site's `limits` understands. */
  traits: Record<string, boolean | number>;
  /** What the model holds and we cannot count, as lower-case phrases: "web search results". */
  unseen: string[];
  /** Set where the site has compacted the thread itself: the model holds `summary` and the later turns. */
  compacted: { turns: number; summary: string } | null;
}

export interface Thread extends ThreadFacts {
  turns: Turn[];
}

/** The new chat that a hand-off asks for. */
export interface Target {
  temporary: boolean;
  container: string | null;
  model: string | null;
  /** Which of several signed-in accounts, where the address tells them apart. */
  profile: string | null;
}

export interface Site {
  /** The name of the site's folder. */
  id: string;
  name: string;
  origin: string;
  /** An optional site asks for its permission when the user turns it on. */
  optional: boolean;
  /** With nothing known, gives the smallest plan's figures, unconfirmed. */
  limits(known: { account: Account | null; model: string | null; traits: ThreadFacts['traits'] }): Limits;
  newChatUrl(target: Target): string;
}

/**
 * Reads the bodies that `fetchThread` gave into the live branch, or into the branch that holds the
 * message `through`, if there is one. Throws a Problem on an unknown shape, a cycle or a missing parent.
 */
export type ParseThread = (bodies: string[], through?: string) => Thread;

/** Where the tab is, from its address and the page's own signs. */
export interface Place {
  /** `other` is any page that is not a chat of the user's own: settings, a shared copy, another product. */
  kind: 'thread' | 'new' | 'other';
  /** Null in a new chat, and while the id is provisional or hidden. */
  threadId: string | null;
  /** True if any sign says so. */
  temporary: boolean;
  container: string | null;
  profile: string | null;
}

/** A turn that is on the page now. Listing is cheap; only `read` converts its content. */
export interface MountedTurn {
  role: Role;
  /** Holds this turn's content and no other turn's. */
  element: Element;
  /** One of the `ids` that `ParseThread` gives the same turn. Null where the page shows none. */
  id: string | null;
  /** The page's own row number, where it has one: consecutive turns have consecutive numbers. */
  row: number | null;
  /** The page proves that the thread starts here. Being at the top of the scroller is no proof. */
  first: boolean;
  /** `answer` reads a reply's last passage alone, without what the model said while it worked. */
  read(only?: 'answer'): Promise<Turn>;
}

export interface Refusal {
  /** A new thread cures the first two, and no other. */
  kind: 'thread-full' | 'message-too-long' | 'usage' | 'other';
  /** The notice, which tells one refusal from the next. */
  element: Element;
}

/** What became of a new chat's set-up. */
export interface Arrival {
  /** Why no text may be put in this composer, such as a temporary mode that is not on. */
  stop: string | null;
  /** Sentences for the user on what could not be kept: the project, the model. */
  notes: string[];
}

/** How a composer takes text. `common/page/composer.ts` has the ways. */
export type InsertMethod = (composer: HTMLElement, text: string) => Promise<void>;

export interface SitePage {
  locate(): Place;
  /** What each sign of the mode says, in the address and on the page: true for a temporary chat. */
  temporarySigns(): boolean[];
  /** These two fetch as the page does, and throw a Problem that names the cause. Neither retries a 429. */
  fetchAccount(): Promise<Account>;
  /** Bodies stay unparsed: a thread can be 18 MB. */
  fetchThread(threadId: string): Promise<Blob[]>;
  /** Figures that take a request of their own, such as a project's knowledge. They join `traits`. */
  fetchTraits?(container: string): Promise<ThreadFacts['traits']>;
  /** Switches that only the page shows, such as which back end serves it. They join `traits`, in a new chat too. */
  traits?(): ThreadFacts['traits'];
  /** The visible page's turns in order, without hidden earlier pages. Must not force a layout. */
  turns(): MountedTurn[];
  scroller(): HTMLElement | null;
  /** `settling` is a reply with no Stop button that lacks the signs of a finished one. */
  replyState(): 'streaming' | 'settling' | 'ended';
  /** The id of the model that the picker shows, or null where the page does not tell. */
  selectedModel(account: Account | null): string | null;
  /** The real editor, once mounted; never a placeholder. */
  composer(): HTMLElement | null;
  /** The box drawn around the composer and its buttons. The meter sits beside it. */
  composerFrame(): HTMLElement | null;
  /** Whether files or pasted cards wait in the composer, by the site's own marks. Generic ones are added. */
  hasAttachments?(): boolean;
  /** Tried in order until the composer reads back the text. */
  insertMethods: InsertMethod[];
  /** Send, if it is there and enabled. */
  sendButton(): HTMLElement | null;
  isSendRequest(url: URL): boolean;
  /** The visible notice on the latest message. `sendStatus` is the HTTP status of its send, if seen. */
  refusal(sendStatus: number | null): Refusal | null;
  /** On a page opened at `newChatUrl(target)`: gets it into the asked-for mode and model, and checks. */
  arrive(target: Target, account: Account | null): Promise<Arrival>;
}
