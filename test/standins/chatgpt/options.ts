import type { Options } from '../contract';
import { DEFAULT_OPTIONS } from '../defaults';
import type { RefusalName } from './refusals';

export type Plan = 'free' | 'plus' | 'pro';

export interface ChatGptOptions extends Options<RefusalName> {
  frontEnd: 'shell' | 'classic';
  /** Sets the models, their windows and the longest message. */
  plan: Plan;
  /** Overrides every model's `max_tokens`. */
  maxTokens: 'by-plan' | 'missing' | number;
  /** Citations and writing blocks as GPT-6 components, or as the earlier markers. */
  answerMarkup: 'components' | 'markers';
  /** Threads answer 404 without the `ChatGPT-Account-Id` that the `_account` cookie names. */
  workspace: boolean;
  /** Reads left, for the page and anyone else together, before 429. */
  readBudget: number;
  honoursModelParam: boolean;
  /** The home page opens in Work mode, where a send has a model that ends in `-wm`. */
  workMode: boolean;
  /** Shell: text outside the literal mark is sent with Markdown escapes. */
  escapesUnmarked: boolean;
  /** Shell: the previous page stays in the document, hidden and first. */
  keepsEarlierPage: boolean;
  /** Shell: `data-talvt-turn-state`, which can be missing or stay `in_progress`. */
  turnState: 'live' | 'stale' | 'absent';
  /** How long a first send stays on its provisional URL. */
  provisionalMs: number;
  /** The page reloads on the real URL once a new thread's first reply has ended. */
  reloadsAfterFirstSend: boolean;
  /** How the page says that the read budget is spent. */
  readLimitNotice: 'page' | 'dialog';
  /** A long prompt's bubble holds only its beginning. */
  abridgesPrompts: boolean;
  /** An introduction covers a new temporary chat. */
  temporaryDialog: boolean;
  /** Off, the tree of a temporary chat is 404. */
  temporaryReadable: boolean;
  /** On, a temporary chat is deleted when its page moves on or reloads. */
  temporaryLostOnLeaving: boolean;
}

export const CHATGPT_DEFAULTS: ChatGptOptions = {
  ...DEFAULT_OPTIONS,
  frontEnd: 'shell',
  plan: 'plus',
  maxTokens: 'by-plan',
  answerMarkup: 'components',
  workspace: false,
  readBudget: 150,
  honoursModelParam: true,
  workMode: false,
  escapesUnmarked: true,
  keepsEarlierPage: true,
  turnState: 'live',
  provisionalMs: 150,
  reloadsAfterFirstSend: false,
  readLimitNotice: 'page',
  abridgesPrompts: false,
  temporaryDialog: false,
  temporaryReadable: true,
  temporaryLostOnLeaving: true,
};
