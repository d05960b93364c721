// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { open } from './page';
import { claudePage, ID, shellPage } from './samples';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

async function arrive(page, target) {
  const arrival = page.arrive(
    { temporary: false, container: null, model: null, profile: null, ...target },
    null,
  );
  await vi.runAllTimersAsync();
  return arrival;
}
const onClick = (selector, action) => document.querySelector(selector).addEventListener('click', action);
const GEMINI = '<rich-textarea><div contenteditable="true" role="textbox"></div></rich-textarea>';
const TEMPORARY_CHATGPT = 'https://chatgpt.com/?temporary-chat=true';

test.each([
  [TEMPORARY_CHATGPT, `${shellPage('')}<button aria-label="Turn off temporary chat"></button>`, true, false],
  [TEMPORARY_CHATGPT, `${shellPage('')}<button aria-label="Turn on temporary chat"></button>`, true, true],
  [TEMPORARY_CHATGPT, `${shellPage('')}<button aria-label="Activar el chat temporal"></button>`, true, true],
  [TEMPORARY_CHATGPT, shellPage(''), false, true],
  ['https://chatgpt.com/', shellPage(''), true, true],
  ['https://claude.ai/new?incognito', claudePage([]), true, false],
  ['https://claude.ai/new?incognito', `${claudePage([])}<nav data-testid="sidebar"></nav>`, true, true],
  ['https://gemini.google.com/app', GEMINI, true, true],
])('the mode must be as asked (%#)', async (url, html, temporary, stops) => {
  expect((await arrive(open(url, html), { temporary })).stop !== null).toBe(stops);
});

test('the address is not believed before the page has had time to draw its switch', async () => {
  const page = open(TEMPORARY_CHATGPT, shellPage(''));
  const off = '<button aria-label="Turn on temporary chat"></button>';
  setTimeout(() => document.body.insertAdjacentHTML('beforeend', off), 500);
  expect((await arrive(page, { temporary: true })).stop).not.toBeNull();
});

test('ChatGPT: the introduction is dismissed', async () => {
  const page = open(
    TEMPORARY_CHATGPT,
    `${shellPage('')}<div role="dialog"><h2>Temporary chat</h2><button>OK</button></div>`,
  );
  onClick('[role="dialog"] button', ({ target }) => target.parentElement.remove());
  await arrive(page, { temporary: true });
  expect(document.querySelector('[role="dialog"]')).toBeNull();
});

test('ChatGPT: Work mode is left, or stops the hand-off', async () => {
  const modes = '<button role="radio">Chat</button><button role="radio" aria-checked="true">Work</button>';
  const page = open('https://chatgpt.com/', shellPage('') + modes);
  expect((await arrive(page, {})).stop).toContain('Work mode');
  onClick('[role="radio"]', ({ target }) => target.nextElementSibling.removeAttribute('aria-checked'));
  expect((await arrive(page, {})).stop).toBeNull();
});

test('Claude: the model is chosen in the picker, and a lost project is noted', async () => {
  const page = open(
    'https://claude.ai/new',
    `${claudePage([])}<button data-testid="model-selector-dropdown">Sonnet 5</button>`,
  );
  const picker = document.querySelector('button');
  picker.addEventListener('click', () => {
    const menu = document.body.appendChild(document.createElement('div'));
    menu.innerHTML = '<div role="menuitemradio">Opus 5.5</div><div role="menuitemradio">Opus 5</div>';
    menu.addEventListener('click', ({ target }) => {
      picker.textContent = target.textContent;
      menu.remove();
    });
  });
  expect((await arrive(page, { model: 'claude-opus-5', container: ID })).notes).toEqual([
    expect.stringContaining('project'),
  ]);
  expect(picker.textContent).toBe('Opus 5');
  expect((await arrive(page, { model: 'claude-haiku-4-5' })).notes).toEqual([
    expect.stringContaining('Choose Haiku 4.5'),
  ]);
});

test('Gemini: a temporary chat is entered by its button', async () => {
  const page = open(
    'https://gemini.google.com/app',
    `${GEMINI}<button data-test-id="temp-chat-button"></button>`,
  );
  onClick('button', () =>
    document.body.insertAdjacentHTML('beforeend', '<div class="temporary-chat-card"></div>'),
  );
  expect((await arrive(page, { temporary: true })).stop).toBeNull();
});
