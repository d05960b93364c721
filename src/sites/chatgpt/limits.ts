import type { Account, Site } from '../site';

type Mode = 'instant' | 'reasoning';
type Plan = Record<Mode, { window: number | null; messageTokens: number }>;

const plan = (instant: [number, number], reasoning: [number | null, number]): Plan => ({
  instant: { window: instant[0], messageTokens: instant[1] },
  reasoning: { window: reasoning[0], messageTokens: reasoning[1] },
});

/*
 * [window, tokens in one message], for Instant and then for reasoning models.
 * Windows: OpenAI's pricing page, second half of 2026, which gives no reasoning figure for Free.
 * Messages: measured in miuuyy/codex-chatgpt-web, September 2026. Business and Enterprise take Plus's.
 */
const SMALLEST_WINDOW = 27_000;
const FREE = plan([SMALLEST_WINDOW, 20_000], [null, 20_000]);
const PLUS = plan([54_000, 32_000], [256_000, 75_000]);
const PLANS = new Map<string, Plan>([
  ['free', FREE],
  ['go', plan([54_000, 20_000], [256_000, 20_000])],
  ['plus', PLUS],
  ['team', PLUS],
  ['business', PLUS],
  ['pro', plan([128_000, 103_000], [400_000, 103_000])],
  ['enterprise', plan([128_000, 32_000], [256_000, 75_000])],
]);

/** The 5.5 Instant and 5.6 prompts in asgeirtj/system_prompts_leaks (unofficial), counted with o200k. */
const HIDDEN_PROMPT: Record<Mode, number> = { instant: 19_600, reasoning: 28_400 };
/** The longest message reported as read whole; 200,000 characters were refused. */
const MESSAGE_CHARACTERS = 160_000;
/** The models that the table was written for. */
const KNOWN = /^(auto|gpt-(5(-[1-6])?|6)(-(instant|thinking|mini|t-mini|pro))?)$/;

export const modeOf = (slug: string): Mode =>
  /-(thinking|t-mini|pro)\b|^o\d/.test(slug) ? 'reasoning' : 'instant';

function liveWindow(models: Account['models'], slug: string): number | null {
  const windowOf = (matches: (id: string) => boolean): number | null =>
    models.find(({ id, window }) => window !== null && matches(id))?.window ?? null;
  if (slug !== 'auto') return windowOf((id) => id === slug) ?? windowOf((id) => id === `${slug}-instant`);
  // Auto may hand any message to Instant, so that window is the one to stay within.
  return windowOf((id) => id.endsWith('-instant')) ?? windowOf((id) => /^gpt-[\d-]+$/.test(id));
}

export function modelName(account: Account | null, slug: string): string {
  const listed = account?.models.find(({ id }) => id === slug)?.name;
  return listed ?? (slug === 'auto' ? 'Auto' : slug);
}

export const limits: Site['limits'] = ({ account, model }) => {
  const slug = model ?? account?.defaultModel ?? 'auto';
  const mode = modeOf(slug);
  const knownPlan = PLANS.get(account?.plan ?? '');
  const row = (knownPlan ?? FREE)[mode];
  const live = liveWindow(account?.models ?? [], slug);
  const window = live ?? row.window ?? SMALLEST_WINDOW;
  const messageTokens = Math.min(row.messageTokens, window);
  return {
    model: modelName(account, slug),
    family: 'o200k',
    window,
    confirmed: live !== null || (knownPlan !== undefined && row.window !== null && KNOWN.test(slug)),
    // It is unknown whether the window already allows for the hidden prompt.
    overhead: Math.min(HIDDEN_PROMPT[mode], Math.floor(window / 4)),
    messageTokens,
    messageCharacters: Math.min(MESSAGE_CHARACTERS, 4 * window),
  };
};
