import type { Options } from '../contract';
import { DEFAULT_OPTIONS } from '../defaults';
import type { RefusalName } from './refusals';

export interface ClaudeModel {
  model: string;
  /** As the picker shows it. */
  name: string;
  hard_limit?: number;
}

export interface ClaudeOptions extends Options<RefusalName> {
  backEnd: 'merged' | 'legacy';
  /** `message` is the markup until August 2025; `unknown` has none of the known hooks. */
  replyMarkup: 'by-back-end' | 'merged' | 'response' | 'message' | 'unknown';
  /** Off, the page of April 2026: no rows, every turn mounted, and no Send while the composer is empty. */
  transcriptRows: boolean;
  plan: 'free' | 'pro' | 'max';
  /** What the bootstrap lists and the picker offers. */
  models: ClaudeModel[];
  /** Off, the bootstrap's list of models is null. */
  listsModels: boolean;
  /** The model of a new chat, and of a thread added without one. */
  defaultModel: string;
  /** Follows the model's name in the picker. */
  modeLabel: string;
  /** No source says that the site takes `?model=`. */
  honoursModelParam: boolean;
  honoursProjectParam: boolean;
  /** Whether the `lastActiveOrg` cookie is set. */
  orgCookie: boolean;
  artifactForm: 'inline' | 'tool' | 'sandbox' | 'merged';
  /** Threads have a sandbox, which blocks editing, retrying and switching branch. */
  upgraded: boolean;
  /** The tree's `settings`. */
  settings: Record<string, unknown>;
  knowledgeTokens: number;
  /** How long after a reply ends the tree still lacks it. */
  treeLagMs: number;
  /** `on-hover` also changes the action bar's role to `toolbar`. */
  actionBars: 'always' | 'on-hover';
}

export const CLAUDE_DEFAULTS: ClaudeOptions = {
  ...DEFAULT_OPTIONS,
  backEnd: 'merged',
  replyMarkup: 'by-back-end',
  transcriptRows: true,
  plan: 'pro',
  models: [
    { model: 'claude-opus-5-5', name: 'Opus 5.5' },
    { model: 'claude-opus-5', name: 'Opus 5', hard_limit: 950_000 },
    { model: 'claude-sonnet-5', name: 'Sonnet 5', hard_limit: 950_000 },
    { model: 'claude-opus-4-8', name: 'Opus 4.8', hard_limit: 950_000 },
    { model: 'claude-opus-4-6', name: 'Opus 4.6', hard_limit: 449_000 },
    { model: 'claude-sonnet-4-6', name: 'Sonnet 4.6', hard_limit: 449_000 },
    { model: 'claude-sonnet-4-5-20250929', name: 'Sonnet 4.5', hard_limit: 190_000 },
    { model: 'claude-haiku-4-5-20251001', name: 'Haiku 4.5', hard_limit: 190_000 },
  ],
  listsModels: true,
  defaultModel: 'claude-sonnet-4-6',
  modeLabel: 'Extended',
  honoursModelParam: false,
  honoursProjectParam: true,
  orgCookie: true,
  artifactForm: 'tool',
  upgraded: false,
  settings: { enabled_web_search: true, preview_feature_uses_artifacts: true },
  knowledgeTokens: 12_000,
  treeLagMs: 0,
  actionBars: 'always',
};
