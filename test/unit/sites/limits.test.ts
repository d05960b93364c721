import { describe, expect, test } from 'vitest';
import { SITES, siteById } from '../../../src/sites/list';

const account = (plan, windows = {}) => ({
  plan,
  defaultModel: null,
  models: Object.entries(windows).map(([id, window]) => ({ id, name: id, window })),
});
const limitsOf = (site, account, model, traits = {}) => siteById(site).limits({ account, model, traits });

test.each(SITES)('$name, with nothing known, is unconfirmed and leaves room', ({ id }) => {
  const { confirmed, overhead, window } = limitsOf(id, null, null);
  expect([confirmed, overhead < window]).toEqual([false, true]);
});

describe('ChatGPT', () => {
  const live = account('plus', { auto: 262_144, 'gpt-6-instant': 52_815, 'gpt-9': 70_000, 'gpt-6': null });

  test.each([
    [account('free'), 'gpt-6', 27_000, true],
    [account('free'), 'gpt-6-thinking', 27_000, false],
    [account('plus'), 'gpt-6-t-mini', 256_000, true],
    [account('pro'), 'gpt-6-pro', 400_000, true],
    [account('pro'), 'gpt-9', 128_000, false],
    [account('constructor'), 'gpt-6', 27_000, false],
    [live, 'auto', 52_815, true],
    [live, 'gpt-6', 52_815, true],
    [live, 'gpt-9', 70_000, true],
  ])('the window by plan and model (%#)', (known, model, window, confirmed) => {
    const limits = limitsOf('chatgpt', known, model);
    expect(limits).toMatchObject({ window, confirmed });
    expect(limits.overhead).toBeLessThanOrEqual(window / 4);
  });
});

describe('Claude', () => {
  const pro = account('pro', {
    'claude-opus-5': 950_000,
    'claude-opus-4-8': 950_000,
    'claude-ode-7': 700_000,
  });

  test.each([
    ['claude-opus-5', {}, { model: 'Opus 5', window: 950_000, family: 'claude-4.7', confirmed: true }],
    ['claude-opus-5-5', {}, { model: 'Opus 5.5', window: 1_000_000 }],
    ['Opus 5.7 Extended', {}, { model: 'Opus 5.7', window: 190_000, confirmed: false }],
    ['claude-opus-4-8', {}, { window: 500_000 }],
    ['claude-ode-7', {}, { window: 700_000, family: 'claude-4.7', confirmed: true }],
    ['claude-haiku-4-5-20251001', {}, { model: 'Haiku 4.5', family: 'claude-older', overhead: 70_000 }],
    ['claude-sonnet-4-20250514', {}, { model: 'Sonnet 4', confirmed: false }],
    ['claude-3-opus-20240229', {}, { model: 'Opus 3', window: 200_000 }],
    ['claude-opus-4-6', { upgraded: true }, { window: 200_000, confirmed: true }],
    ['claude-opus-5', { upgraded: true }, { confirmed: false }],
    ['claude-opus-4-6', { legacy: true, webSearch: true, knowledge: 1000 }, { overhead: 14_450 }],
    ['claude-haiku-4-5', { knowledge: 2_000_000 }, { overhead: 180_000 }],
  ])('%s %j', (model, traits, limits) =>
    expect(limitsOf('claude', pro, model, traits)).toMatchObject(limits),
  );

  test("the site's figure does not prove a free plan's window", () => {
    expect(limitsOf('claude', { ...pro, plan: 'free' }, 'claude-opus-5').confirmed).toBe(false);
  });
});

test.each([
  ['chatgpt', { container: 'g-p-1', model: 'gpt-6' }, '/g/g-p-1/project?model=gpt-6'],
  ['chatgpt', { container: 'g-abc' }, '/g/g-abc'],
  ['chatgpt', { container: 'g-p-1', temporary: true }, '/?temporary-chat=true'],
  ['claude', { container: 'p' }, '/project/p'],
  ['claude', { container: 'p', temporary: true }, '/new?incognito'],
  ['gemini', { profile: '1' }, '/u/1/app'],
])('a new chat on %s for %j', (id, target, path) => {
  expect(siteById(id).newChatUrl(target)).toBe(siteById(id).origin + path);
});
