import { wordsOf } from '../elements';
import type { Account } from '../site';
import { shown } from './surface';

const MODE = /-(instant|thinking|pro)$/;

/** "ChatGPT 5.5 Thinking" and "GPT-5.5 Thinking" both give `5-5-thinking`. */
const keyOf = (label: string): string =>
  label
    .toLowerCase()
    .replace(/^(chat)?gpt[ -]?/, '')
    .replace(/[\s.]+/g, '-');

/**
 * The classic picker's choice, or else the model of the last reply. The shell shows neither: its button
 * names an effort, and can disagree with itself.
 */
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
    if (MODE.test(`-${key}`)) {
      const sibling = `${answered?.replace(MODE, '')}-${key}`;
      const sameMode = models.filter(({ id }) => id.endsWith(`-${key}`));
      return (sameMode.find(({ id }) => id === sibling) ?? sameMode[0])?.id ?? (answered ? sibling : null);
    }
    // A pill may be a tool's and not a model's.
    if (picker === switcher) return key;
  }
  return answered;
}
