// @vitest-environment happy-dom
import { describe, expect, test } from 'vitest';
import { chatAbout, PAGES, Scene, say, tokensOf } from './scene';

const KITES = chatAbout('kites', 3);
const BOATS = chatAbout('big boats', 2);
const LONG = chatAbout('very long trains', 20);

describe.each(Object.keys(PAGES).flatMap((kind) => [true, false].map((hasCopy) => [kind, hasCopy])))(
  "a page with %s, and the site's copy: %s",
  (kind, hasCopy) => {
    const figureOf = (turns) =>
      hasCopy || PAGES[kind].numbered ? tokensOf(turns) : `at least ${tokensOf(turns)}`;
    async function inKites() {
      const scene = new Scene(kind);
      if (hasCopy) scene.copies.boats = [BOATS];
      await scene.open('kites', KITES, hasCopy);
      return scene;
    }
    async function expectToFollow(scene, turns, options = {}) {
      expect(await scene.look()).toBe(figureOf(turns));
      const more = [...turns, ...chatAbout('more', 1)];
      expect(await scene.stream(more, options)).toBe(figureOf(more));
      expect(scene.source.map(({ text }) => text)).toEqual(more.map(({ text }) => text));
    }

    test('turns that linger after the address has changed are not counted', async () => {
      const scene = await inKites();
      expect(await scene.goTo('boats').look()).toBe(hasCopy ? tokensOf(BOATS) : 'unreadable');
      await expectToFollow(scene.paint(BOATS), BOATS);
    });

    test('nor is a reply that goes on streaming among them', async () => {
      const scene = await inKites();
      scene.streaming = true;
      await scene.look();
      await scene
        .goTo('boats')
        .paint(KITES.with(5, { ...KITES[5], text: 'and it goes on' }))
        .look();
      scene.streaming = false;
      await expectToFollow(scene.paint(BOATS), BOATS);
    });

    test('the page may change before the address', async () => {
      const scene = await inKites();
      await scene.paint(BOATS).look();
      await scene.look();
      await expectToFollow(scene.goTo('boats'), BOATS);
    });

    test('the next chat may be drawn in the same elements', async () => {
      const scene = await inKites();
      await scene.paint(KITES, { recycles: true }).look();
      await expectToFollow(scene.goTo('boats').paint(BOATS, { recycles: true }), BOATS, { recycles: true });
    });

    test('going back finds a page that was kept', async () => {
      const scene = await inKites();
      await scene.goTo('boats').paint(BOATS).look();
      expect(await scene.goTo(null).paint([]).look()).toBe(0);
      await expectToFollow(scene.goTo('boats').paint(BOATS), BOATS);
    });

    test('a cached first paint is replaced', async () => {
      const scene = await inKites();
      await scene
        .goTo('boats')
        .paint([...BOATS.slice(0, 2), ...chatAbout('edited since', 1)])
        .look();
      await expectToFollow(scene.paint(BOATS), BOATS);
    });
  },
);

test('a long chat painted over a new one is not taken to have begun there', async () => {
  const scene = new Scene();
  await scene.goTo(null).look();
  await scene.paint(LONG).look();
  expect(await scene.goTo('long').look()).toMatch(/^at least/);
});

test.each([true, false])(
  "a saved chat takes nothing from a temporary one with no id (site's copy: %s)",
  async (hasCopy) => {
    const scene = new Scene();
    await scene.goTo(null, { temporary: true }).look();
    await scene.goTo(null, { kind: 'thread', temporary: true }).stream(chatAbout('secret', 1));
    await scene.open('kites', KITES, hasCopy);
    expect(scene.view.temporary).toBe(false);
    expect(scene.source.map(({ text }) => text)).toEqual(KITES.map(({ text }) => text));
  },
);

test('a chat opened while a new one still waits for its id is read at once', async () => {
  const scene = new Scene();
  await scene.goTo(null).look();
  await scene
    .goTo(null, { kind: 'thread' })
    .paint([say('user', 'hello')])
    .look();
  expect(await scene.open('long', LONG)).toBe(tokensOf(LONG));
});

test("a project's two rewrites of the address cost one read", async () => {
  const scene = new Scene();
  await scene.open('long', LONG);
  await scene.goTo('long', { container: 'project' }).look();
  expect(await scene.goTo('long', { container: 'project' }).look()).toBe(tokensOf(LONG));
  expect(scene.reads).toBe(1);
});

test("a slow read shows nothing in the next chat, and does not take that chat's address", async () => {
  const scene = new Scene();
  const { fetchThread } = scene.page;
  scene.page.fetchThread = async (id) => {
    if (id === 'long') await new Promise((resolve) => setTimeout(resolve, 2000));
    return fetchThread(id);
  };
  expect(await scene.open('long', LONG)).toBe('loading');
  expect(await scene.open('kites', KITES)).toBe(tokensOf(KITES));
  expect(await scene.look(5000)).toBe(tokensOf(KITES));
  for (const [, { thread }] of scene.calls.filter(([name]) => name === 'openThread'))
    expect(thread.url).toContain(thread.id);
});

test.each([
  ['is stored under the id that the chat gets', 'kites', KITES.slice(0, 2), ['kites']],
  ['does not go to a chat that is opened instead', 'boats', BOATS, []],
])('a pin made before a chat has an id %s', async (_, id, turns, storedUnder) => {
  const scene = new Scene();
  await scene.goTo(null).paint([]).look();
  await scene.paint(KITES.slice(0, 1)).look();
  await scene.tab.visit.pins.save({ pins: [{ id: '1', role: 'user', text: 'kites' }] });
  await scene.goTo(id).look();
  await scene.open(id, turns);
  const saves = scene.calls.filter(([name]) => name === 'savePins');
  expect(saves.flatMap(([, { thread }]) => thread.id ?? [])).toEqual(storedUnder);
  expect(scene.tab.visit.pins.all).toHaveLength(storedUnder.length);
});
