import { wordsOf } from '../common/page/elements';
import type { Account } from '../site';
import { shown } from './surface';

const MODE = /-(instant|thinking|pro)$/;

/** "ChatGPT 5.5 Thinking" and "GPT-5.5 Thinking" both give `5-5-thinking`. */
const keyOf = (label: string): string =>
  label
    .toLowerCase()
    .replace(/^(chat)?gpt[ -]?/, '')
    .replace(/[\s.]+/g, '-');

let effortOnArrival = { path: '', state: '' };

/**
 * The shell's button names an effort and no model, and can disagree with itself. So it counts only once
 * the user has changed it; until then the thread's own data is the better guide.
 */
function switchedMode(): string | null {
  const [button] = shown('button[data-codex-intelligence-trigger]');
  const label = button && wordsOf(button).replace(/thinking effort/i, '');
  if (!label) return null;
  const effort = button.getAttribute('data-selected-reasoning-effort') ?? '';
  const state = `${label} ${effort}`;
  const path = location.pathname;
  if (effortOnArrival.path !== path) effortOnArrival = { path, state };
  if (state === effortOnArrival.state) return null;
  // Going back to the first setting is a switch too.
  effortOnArrival.state = '';
  if (/\bpro\b/i.test(label)) return 'pro';
  return /instant|\bnone\b/i.test(state) || !effort ? 'instant' : 'thinking';
}

function modelIn(mode: string, models: Account['models'], answered: string | null): string | null {
  const sibling = `${answered?.replace(MODE, '')}-${mode}`;
  const sameMode = models.filter(({ id }) => id.endsWith(`-${mode}`));
  return (sameMode.find(({ id }) => id === sibling) ?? sameMode[0])?.id ?? (answered ? sibling : null);
}

/** The picker's choice, or else the model of the last reply where the page names it. */
export function selectedModel(account: Account | null): string | null {
  const answered = shown('[data-message-model-slug]').at(-1)?.getAttribute('data-message-model-slug') ?? null;
  const models = account?.models ?? [];
  const [switcher] = shown('[data-testid="model-switcher-dropdown-button"]');
  for (const picker of [switcher, ...shown('button.__composer-pill[aria-haspopup="menu"]')]) {
    const key = picker && keyOf(wordsOf(picker));
    if (!key) continue;
    const listed = models.find(({ id, name }) => keyOf(name) === key || keyOf(id) === key);
    if (listed || key === 'auto') return listed?.id ?? key;
    if (/^\d/.test(key)) return `gpt-${key}`;
    if (MODE.test(`-${key}`)) return modelIn(key, models, answered);
    // A pill may be a tool's and not a model's.
    if (picker === switcher) return key;
  }
  const mode = switchedMode();
  return mode ? modelIn(mode, models, account?.defaultModel ?? null) : answered;
}
