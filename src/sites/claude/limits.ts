import type { Site, ThreadFacts } from '../site';
import { listedModel, modelName, readModel } from './models';

/*
 * Paid chat windows, from Anthropic's help articles 8606394, 11647753 and 16761823 (October 2026).
 * `upgraded` is the window once a chat has a sandbox, where it is known. Free windows are not published.
 */
const WINDOWS = new Map<string, { window: number; upgraded?: number }>([
  ['Opus 5.5', { window: 1_000_000 }],
  ['Sonnet 5.5', { window: 1_000_000 }],
  ['Haiku 5.5', { window: 1_000_000 }],
  ['Opus 5', { window: 1_000_000 }],
  ['Sonnet 5', { window: 1_000_000 }],
  ['Fable 5.1', { window: 1_000_000 }],
  ['Fable 5', { window: 500_000 }],
  ['Opus 4.8', { window: 500_000 }],
  ['Opus 4.7', { window: 500_000 }],
  ['Opus 4.6', { window: 500_000, upgraded: 200_000 }],
  ['Sonnet 4.6', { window: 500_000 }],
  ['Opus 4.5', { window: 200_000 }],
  ['Sonnet 4.5', { window: 200_000 }],
  ['Haiku 4.5', { window: 200_000 }],
  ['Opus 3', { window: 200_000 }],
]);

/** The window that every model has on every plan, and the site's own `hard_limit` for it. */
const BASE_WINDOW = 200_000;
const SMALLEST_WINDOW = 190_000;
const NEW_TOKENIZER_FROM = 4.7;
const NEW_TOKENS_PER_OLD = 1.35;

/*
 * In the older tokenizer's tokens. Merged: measured in lugia19/claude-ext-common (October 2026).
 * Legacy: the estimates of lugia19/Claude-Usage-Extension (July 2026).
 */
const MERGED_OVERHEAD = { base: 70_000, memory: 18_400 };
const LEGACY_OVERHEAD = { base: 3200, webSearch: 10_250, artifacts: 8400, code: 5300, memory: 4250 };

/** Inserted and read whole in pthom/zettelbranch (October 2026); more is untested. Code is 2 characters a token. */
const MESSAGE = { messageCharacters: 100_000, messageTokens: 50_000 };

/** A page not known to be legacy counts as merged, the larger figure. Features count where they are on. */
function hiddenPrompt(traits: ThreadFacts['traits']): number {
  const costs = traits.legacy === true && traits.merged !== true ? LEGACY_OVERHEAD : MERGED_OVERHEAD;
  return Object.entries(costs).reduce(
    (sum, [name, cost]) => (name === 'base' || traits[name] ? sum + cost : sum),
    0,
  );
}

export const limits: Site['limits'] = ({ account, model, traits }) => {
  const id = model ?? account?.defaultModel ?? 'Claude';
  const known = readModel(id);
  const row = WINDOWS.get(known?.name ?? '');
  const figures = [
    listedModel(account, id)?.window,
    row?.window,
    traits.upgraded ? row?.upgraded : null,
  ].filter((figure) => typeof figure === 'number');
  const window = figures.length > 0 ? Math.min(...figures) : SMALLEST_WINDOW;
  // `hard_limit` is the same on every plan, so it does not prove that Free, or a sandbox, gets it all.
  const isPaid = Boolean(account?.plan) && account?.plan !== 'free';
  const applies = window <= BASE_WINDOW || (isPaid && !traits.upgraded);
  const isOlder = known !== null && known.version < NEW_TOKENIZER_FROM;
  const overhead = hiddenPrompt(traits) * (isOlder ? 1 : NEW_TOKENS_PER_OLD) + Number(traits.knowledge ?? 0);
  return {
    model: modelName(account, id),
    family: isOlder ? 'claude-older' : 'claude-4.7',
    window,
    confirmed: figures.length > 0 && applies,
    overhead: Math.round(Math.min(overhead, window * 0.9)),
    ...MESSAGE,
  };
};
