import type { Family } from '../tokens/family';

/** What must be known of a model to write its prompts. Plain data, so that it can cross to a web worker. */
export interface Model {
  /** Part of the cache key. Never holds a secret. */
  id: string;
  family: Family;
  /** The most that one prompt may hold. */
  promptTokens: number;
  promptCharacters: number;
  /** Its replies are read off a page, where only their own words can show that they are whole. */
  isOnPage: boolean;
}

export interface Prompt {
  text: string;
  tokens: number;
  /** A reply of more tokens than this is rejected, so it need not be waited for. */
  limit: number;
}

/** Sends one message and gives the finished reply. Throws a sentence for the user otherwise. */
export type Ask = (prompt: Prompt) => Promise<string>;

/** How a model is to summarise. */
export interface Brief {
  model: Model;
  instructions: string;
  /** The digest first cuts the source down to one message. */
  shrink: boolean;
}

/** A model, and the way to reach it. */
export interface Writer {
  /** As a sentence names it: "ChatGPT", "llama3.2 at localhost:11434". */
  name: string;
  model: Model;
  /** `onActivity` gets a few words on what is happening now. */
  ask(prompt: Prompt, signal: AbortSignal, onActivity: (words: string) => void): Promise<string>;
}

export const SITE_CAUTION =
  'It spends your quota, and Carryover sends messages for you, which the site’s terms may restrict.';

export const TOO_LONG = 'The summary was much longer than was asked for.';
export const CUT_OFF = 'The summary was cut off before its end.';
export const REFUSED = 'The model refused to summarise this chat.';
