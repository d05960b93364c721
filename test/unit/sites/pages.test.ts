// @vitest-environment happy-dom
import { describe, expect, test, vi } from 'vitest';
import { open, readAll } from './page';
import { claudePage, claudePrompt, claudeReply, claudeRow, ID, shellExchange, shellPage } from './samples';

const PROJECT = `g-p-${'a'.repeat(32)}`;
const ACTIONS = '<div class="turn-action-controls"></div>';
const textsOn = async (page) => (await readAll(page)).map(({ text }) => text);

test.each([
  ['https://chatgpt.com/', { kind: 'new', temporary: false }],
  [`https://chatgpt.com/c/${ID}?temporary-chat=true`, { kind: 'thread', threadId: ID, temporary: true }],
  [`https://chatgpt.com/g/${PROJECT}-bikes/c/${ID}`, { threadId: ID, container: PROJECT }],
  [`https://chatgpt.com/g/${PROJECT}/project`, { kind: 'new', container: PROJECT }],
  ['https://chatgpt.com/g/g-Ab12-tutor', { kind: 'new', container: 'g-Ab12' }],
  [`https://chatgpt.com/c/local-chatgpt%3A${ID}`, { kind: 'thread', threadId: null }],
  [`https://chatgpt.com/c/WEB:${ID}`, { kind: 'thread', threadId: null }],
  [`https://chatgpt.com/share/${ID}`, { kind: 'other' }],
  [`https://claude.ai/chat/${ID}?incognito`, { kind: 'thread', threadId: ID, temporary: true }],
  [`https://claude.ai/project/${ID}`, { kind: 'new', container: ID }],
  [`https://claude.ai/code/project/${ID}`, { kind: 'other' }],
  ['https://gemini.google.com/u/2/app/0123456789abcdef', { threadId: '0123456789abcdef', profile: '2' }],
  ['https://gemini.google.com/usage', { kind: 'other' }],
])('%s', (url, place) => expect(open(url).locate()).toMatchObject(place));

describe('ChatGPT', () => {
  const show = (html, path = '') => open(`https://chatgpt.com/${path}`, html);

  test.each([
    'style="display: none"',
    'data-app-shell-active-page="false"',
    'data-app-shell-page-surface class="off"',
  ])('an earlier page with %s is ignored', async (hiding) => {
    const page = show(`<style>.off { display: none }</style>
        <div ${hiding}>${shellPage(shellExchange('old', 'stale', 'stale'))}</div>
        <div data-app-shell-page-surface id="live">${shellPage(shellExchange('u', 'hi', 'hello'))}</div>`);
    expect(await textsOn(page)).toEqual(['hi', 'hello']);
    expect(page.turns().map(({ id }) => id)).toEqual(['u', 'u-a']);
    expect([page.scroller(), page.composer()].every((part) => part.closest('#live'))).toBe(true);
  });

  test('a temporary chat takes no id from the markup', () => {
    const html = shellPage(
      shellExchange('u', `<i data-chatgpt-selection-conversation-id="${ID}">a</i>`, 'b'),
    );
    expect(show(html, '?temporary-chat=true').locate()).toMatchObject({ kind: 'thread', threadId: null });
  });

  test.each([
    ['streaming', '', '<button type="button" aria-label="Stop"></button>'],
    ['settling', '', ''],
    ['ended', ACTIONS, '<button type="button" aria-label="Start Voice"></button>'],
  ])('a reply is %s', (state, after, controls) => {
    const page = show(shellPage(shellExchange('u', 'a', 'b', after), controls));
    expect([page.replyState(), page.sendButton()]).toEqual([state, null]);
  });

  test('turn 1 is not the first while older pages wait', () => {
    const turn = '<section data-testid="conversation-turn-1" data-turn="user"></section>';
    expect(show(turn).turns()[0].first).toBe(true);
    expect(show(`<div data-turn-id-container="paginated-root:1"></div>${turn}`).turns()[0].first).toBe(false);
  });
});

describe('Claude', () => {
  const show = (html, path = `chat/${ID}`) => open(`https://claude.ai/${path}`, html);
  const round = (keys = []) => [
    claudeRow(0, 'human', claudePrompt('hi'), keys[0]),
    claudeRow(1, 'assistant', claudeReply('hello'), keys[1]),
  ];

  test('row 0 proves the start on the legacy page alone', () => {
    expect(show(claudePage(round())).turns()[0].first).toBe(true);
    expect(show(claudePage(round(['q', 'q-hub-reply']))).turns()[0].first).toBe(false);
  });

  test('a paste-only row is a turn, and two rows of one reply are one', async () => {
    const paste = '<div data-testid="file-thumbnail"><div>notes.txt</div></div>';
    const rows = [
      claudeRow(4, 'human', paste),
      claudeRow(5, 'assistant', claudeReply('a')),
      claudeRow(6, 'assistant', claudeReply('b')),
    ];
    expect(await readAll(show(claudePage(rows)))).toMatchObject([
      { role: 'user', text: '', parts: [{ kind: 'file', name: 'notes.txt' }] },
      { role: 'assistant', text: 'a\n\nb' },
    ]);
  });

  test('an earlier version on screen has an id that picks its branch', () => {
    const html = `${claudePage(round(['q', 'q-hub-reply']))}<button data-testid="hub-earlier-version-back"></button>`;
    expect(show(html).turns()[1].id).toBe('q-first-reply');
  });

  test('a stored incognito id counts only once the chat has a message', () => {
    sessionStorage.setItem('incognito_temporary_conversation_uuid', JSON.stringify({ uuid: ID }));
    expect(show('', 'new?incognito').locate().threadId).toBeNull();
    expect(show(claudePage(round()), 'new?incognito').locate().threadId).toBe(ID);
  });

  test.each([
    ['<b>Opus 5</b><i>1M</i>', 'claude-opus-5'],
    ['Opus 5.5 Extended', 'claude-opus-5-5'],
    ['Sonnet 4.5<i>Extended</i>', 'claude-sonnet-4-5-20250929'],
    ['Mystery', 'Mystery'],
  ])('the picker %s', (label, id) => {
    const models = ['claude-opus-5', 'claude-sonnet-4-5-20250929'].map((id) => ({ id, name: id }));
    expect(
      show(`<button data-testid="model-selector-dropdown">${label}</button>`).selectedModel({ models }),
    ).toBe(id);
  });

  test('the placeholder is not the composer', () => {
    expect(show('<div id="static-composer"><textarea></textarea></div>').composer()).toBeNull();
  });
});

test('Gemini: a prompt keeps its lines, and Send obeys its wrapper', async () => {
  const page = open(
    'https://gemini.google.com/app',
    `<user-query><div class="query-text"><span class="cdk-visually-hidden">You said</span><p> a </p><p><br></p><p>   b </p></div></user-query>
    <gem-icon-button class="send-button" aria-disabled="true"><button></button></gem-icon-button>`,
  );
  expect(await textsOn(page)).toEqual(['a\n\n  b']);
  expect(page.sendButton()).toBeNull();
});

const PROMPT = '<user-query></user-query>';
const CARD = '<div class="temporary-chat-card"></div>';
const SAVED = '/0123456789abcdef';

test.each([
  ['begun as temporary', [CARD, PROMPT, PROMPT, ''], [true, true, true, false]],
  ['first seen in mid-chat', [PROMPT, PROMPT, SAVED], [true, true, false]],
  ['begun as ordinary', ['', PROMPT, SAVED], [false, false, false]],
  ['saved, and lingering in a new chat', [SAVED, PROMPT], [false, false]],
])('Gemini: whether a chat with no card is temporary, when %s', async (_, pages, expected) => {
  vi.resetModules();
  const { locate } = await import('../../../src/sites/gemini/place');
  const isTemporary = (page) => {
    open(`https://gemini.google.com/app${page === SAVED ? SAVED : ''}`, page === SAVED ? PROMPT : page);
    return locate().temporary;
  };
  expect(pages.map(isTemporary)).toEqual(expected);
});

test.each([
  ['<img src="blob:https://chatgpt.com/1">', true],
  ['<button aria-label="Remove file 1: notes.txt"></button>', true],
  ['<img src="https://chatgpt.com/avatar.png"><button aria-label="Add files and more"></button>', false],
  ['<input type="file"><button aria-label="Search, click to remove"></button>', false],
  ['<div hidden><button aria-label="Remove file"></button></div>', false],
])('whether %s in the composer is an attachment', (html, expected) => {
  const editor = '<rich-textarea><div contenteditable="true" role="textbox"></div></rich-textarea>';
  for (const url of ['https://chatgpt.com/', 'https://gemini.google.com/app']) {
    expect(open(url, `<form><fieldset>${html}${editor}</fieldset></form>`).hasAttachments?.()).toBe(expected);
    expect(open(url, `${html}<form><fieldset>${editor}</fieldset></form>`).hasAttachments?.()).toBe(false);
  }
});

describe('with no selector left', () => {
  const show = (html) => open(`https://claude.ai/chat/${ID}`, html);
  const said = (speaker, html) => `<div><h5>${speaker}:</h5><div>${html}</div></div>`;
  const editor = '<div contenteditable="true" role="textbox">draft</div>';

  test('speakers, scroller, composer and Send are found by their semantics', async () => {
    const page = show(`<nav style="overflow-y: auto">${said('Chats', 'x')}</nav>
      <main style="overflow-y: auto">${said('Claude a dit', '<p>a</p>')}${said('Vous', 'b')}${said('Claude a dit', '<p>c</p>')}</main>
      <form>${editor}<button type="button"></button><button type="button" aria-label="Envoyer"></button></form>`);
    expect(await textsOn(page)).toEqual(['a', 'b', 'c']);
    expect(page.turns().map(({ role, first }) => [role[0], first])).toEqual([
      ['a', false],
      ['u', false],
      ['a', false],
    ]);
    expect([page.scroller().localName, page.composerFrame().localName]).toEqual(['main', 'form']);
    expect(page.sendButton().getAttribute('aria-label')).toBe('Envoyer');
  });

  test.each([
    ['speakers that cannot be told apart', said('A', 'a') + said('B', 'b')],
    ['three speakers', said('A', 'a') + said('Claude', 'b') + said('C', 'c')],
    ['a list of articles', '<article><p>a</p></article><article><p><strong>b</strong></p></article>'],
    [
      "a reply's own headings",
      `<div data-is-streaming="false">${said('You', 'a') + said('Claude', 'b')}</div>`,
    ],
  ])('%s are no conversation', (_, html) => {
    expect(
      show(html)
        .turns()
        .filter(({ role }) => role === 'user'),
    ).toEqual([]);
  });

  test('of two editors, neither is taken', () => expect(show(editor + editor).composer()).toBeNull());
});
