// @vitest-environment happy-dom
import { describe, expect, test } from 'vitest';
import { chatAbout, PAGES, Scene, say, tokensOf } from './scene';

const LONG = chatAbout('kites', 20);
const TOOL = { kind: 'tool', name: 'search', text: 'found '.repeat(500) };

describe.each(Object.keys(PAGES))('a page with %s', (kind) => {
  async function scrolledTo(from, turns = LONG) {
    const scene = new Scene(kind);
    await scene.open('kites', turns);
    await scene.paint(turns, { from }).look();
    return scene;
  }

  describe.each([
    ['that streams', (scene, turns) => scene.stream(turns)],
    ['too short to show Stop', (scene, turns) => scene.paint(turns).look()],
  ])('a reply %s', (_name, answer) => {
    test.each([
      ['a new question', 34, [...LONG, ...chatAbout('more', 1)]],
      ['an edit of the first message', 0, chatAbout('edited', 1)],
      ['an edit in mid-thread', 10, [...LONG.slice(0, 12), ...chatAbout('edited', 1)]],
      ['a regeneration in mid-thread', 10, [...LONG.slice(0, 13), say('assistant', 'No.')]],
    ])('follows %s', async (_change, from, turns) => {
      const scene = await scrolledTo(from);
      expect(await answer(scene, turns)).toBe(tokensOf(turns));
      expect(scene.source.map(({ text }) => text)).toEqual(turns.map(({ text }) => text));
      expect(scene.reads).toBe(1);
    });
  });

  test('a first message that is hidden while it is edited is still replaced', async () => {
    const scene = await scrolledTo(0);
    await scene.paint(LONG, { from: 1 }).look();
    expect(await scene.stream(chatAbout('edited', 1))).toBe(tokensOf(chatAbout('edited', 1)));
  });

  test('an edit that is begun and cancelled changes nothing', async () => {
    const turns = LONG.with(-2, { ...LONG.at(-2), parts: [{ kind: 'file', name: '', text: TOOL.text }] });
    const scene = await scrolledTo(34, turns);
    const editing = turns.with(-2, {
      ...turns.at(-2),
      text: 'Cancel Save',
      toolbar: '<textarea></textarea>',
    });
    expect(await scene.paint(editing).look()).toBe(tokensOf(turns));
    expect(await scene.paint(turns).look()).toBe(tokensOf(turns));
  });

  test('a switch to a branch whose end is out of sight is "at least" until the end is seen', async () => {
    const other = [...LONG.slice(0, 11), say('assistant', 'another way'), ...chatAbout('other', 4)];
    const scene = await scrolledTo(10);
    expect(await scene.paint(other, { from: 10 }).look()).toBe(`at least ${tokensOf(other.slice(0, 16))}`);
    expect(await scene.paint(other).look()).toBe(tokensOf(other));
  });

  test.runIf(PAGES[kind].ids)(
    "a reply stopped before its first word, which the site's copy lacks, cuts nothing",
    async () => {
      const shown = LONG.with(15, say('assistant', 'Stopped thinking'));
      const scene = new Scene(kind);
      scene.copies.kites = [LONG.toSpliced(15, 1)];
      const figure = await scene.open('kites', shown);
      expect(await scene.paint(shown, { from: 10 }).look()).toBe(figure);
    },
  );

  test('a reply that the page does not mark is kept when a question follows it', async () => {
    const scene = new Scene(kind);
    scene.copies.kites = [LONG];
    await scene.open('kites', LONG.slice(0, -1));
    const more = chatAbout('more', 1);
    expect(await scene.stream([...LONG.slice(0, -1), ...more])).toBe(tokensOf([...LONG, ...more]));
  });

  test('a reply whose toolbar changes as the next message leaves keeps its tool results', async () => {
    const turns = LONG.with(-1, { ...LONG.at(-1), parts: [TOOL], toolbar: ' Retry' });
    const scene = await scrolledTo(34, turns);
    expect(await scene.stream(LONG)).toBe(tokensOf(turns));
  });

  test('a reply that ends out of sight is "at least" until it is seen', async () => {
    const scene = await scrolledTo(34);
    const turns = [...LONG, say('user', 'more'), say('assistant', 'it begins and then it ends')];
    scene.streaming = true;
    await scene.paint(turns.with(-1, { ...turns.at(-1), text: 'it begins' })).look();
    await scene.paint(turns, { from: 10 }).look();
    scene.streaming = false;
    expect(await scene.look()).toMatch(/^at least/);
    expect(await scene.paint(turns).look()).toBe(tokensOf(turns));
  });

  test('an image that arrives after its reply has ended is counted', async () => {
    const scene = await scrolledTo(34);
    const turns = [...LONG, say('user', 'draw'), { ...say('assistant', ''), ids: [] }];
    await scene.stream(turns);
    const parts = [{ kind: 'image', name: '', width: 1024, height: 1024 }];
    const drawn = turns.with(-1, { ...turns.at(-1), parts, shownParts: parts, picture: true });
    expect(await scene.paint(drawn).look()).toBe(tokensOf(drawn));
  });
});

test("a branch in the site's copy is whole at once, unless the chat has grown since the read", async () => {
  const other = [...LONG.slice(0, 12), ...chatAbout('other', 9)];
  const scene = new Scene();
  scene.copies.kites = [LONG, other];
  await scene.open('kites', LONG);
  expect(await scene.paint(other, { from: 10 }).look()).toBe(tokensOf(other));
  await scene.stream([...other, ...chatAbout('more', 1)]);
  await scene.paint(LONG, { from: 10 }).look();
  expect(await scene.paint(other, { from: 10 }).look()).toBe(`at least ${tokensOf(other)}`);
});

describe('the read before compacting', () => {
  async function lastTurnAfter(shown, stored) {
    const scene = new Scene();
    const asked = [...LONG, say('user', 'write it')];
    await scene.open('kites', LONG);
    await scene.stream([...asked, { ...shown, ids: ['reply'] }]);
    scene.copies.kites = [[...asked, { ...stored, ids: ['reply'] }]];
    await scene.tab.visit.download();
    return scene.source.at(-1);
  }
  const ANSWER = 'Here is the plan that you asked for, from its first step to its last.';

  test("takes a small artifact over the page's card for it", async () => {
    const parts = [{ kind: 'artifact', name: 'Plan', text: 'Leave at dawn.' }];
    const shown = { ...say('assistant', ANSWER), shownParts: [{ kind: 'file', name: 'Plan' }] };
    expect((await lastTurnAfter(shown, say('assistant', ANSWER, parts))).parts).toEqual(parts);
  });

  test('takes the answer without the interim text that the page shows above it', async () => {
    const shown = say('assistant', `${'Looking into it. '.repeat(9)}${ANSWER}`);
    expect((await lastTurnAfter(shown, say('assistant', ANSWER))).text).toBe(ANSWER);
  });

  test("keeps the page's reply while the site's copy has only its beginning", async () => {
    expect((await lastTurnAfter(say('assistant', ANSWER), say('assistant', 'Here is'))).text).toBe(ANSWER);
  });
});
