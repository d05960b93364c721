import type { Site } from '../site';

const ORIGIN = 'https://gemini.google.com';

/** Google's help page 16275805, as reported in September 2025. */
const FREE_WINDOW = 32_000;
const PAID_WINDOW = 1_000_000;
const DEEP_THINK_WINDOW = 192_000;

/** 26,355 characters are known to have gone through; the composer is said to stop near 30,000. */
const MESSAGE = { messageCharacters: 26_000, messageTokens: 13_000 };

const gemini: Site = {
  id: 'gemini',
  name: 'Gemini',
  origin: ORIGIN,
  optional: true,
  limits({ account, model }) {
    const plan = account?.plan ?? null;
    const isDeepThink = /deep ?think/i.test(model ?? '');
    const planWindow = plan === 'pro' || plan === 'ultra' ? PAID_WINDOW : FREE_WINDOW;
    return {
      model: model ?? 'Gemini',
      family: 'gemini',
      window: isDeepThink ? DEEP_THINK_WINDOW : planWindow,
      confirmed: isDeepThink || plan !== null,
      // No figure for the hidden instructions has been published.
      overhead: 0,
      ...MESSAGE,
    };
  },
  newChatUrl({ profile, container, temporary }) {
    // A temporary chat has no address: its button is on the plain new chat.
    const path = container && !temporary ? `/gem/${encodeURIComponent(container)}` : '/app';
    return `${ORIGIN}${profile ? `/u/${encodeURIComponent(profile)}` : ''}${path}`;
  },
};

export default gemini;
