// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { Problem } from '../../../src/conversation/problem';
import { countDrafts } from '../../../src/tab/composer/draft';
import { snapshotOf } from '../../../src/tab/handoff/snapshot';
import { chatAbout, Scene, say, tokensOf } from './scene';

const LONG = chatAbout('kites', 20);
const never = () => new Promise(() => {});
const after = (ms, value) => () => new Promise((resolve) => setTimeout(resolve, ms, value));

test('an account request that hangs holds up no figure, and is used when it comes', async () => {
  const scene = new Scene();
  scene.page.fetchAccount = after(30_000, { plan: 'pro', defaultModel: null, models: [] });
  await scene.open('kites', LONG);
  expect(await scene.look(5000)).toBe(tokensOf(LONG));
  expect(scene.view.meter.windowConfirmed).toBe(false);
  const changed = vi.fn();
  scene.tab.onChange.add(changed);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(changed).toHaveBeenCalled();
  expect(scene.view.meter.windowConfirmed).toBe(true);
  expect(vi.getTimerCount()).toBe(0);
});

test('an account request that fails leaves the count right and the window unconfirmed', async () => {
  const scene = new Scene();
  scene.page.fetchAccount = () => Promise.reject(new Problem('unreachable', 'No.'));
  expect(await scene.open('kites', LONG)).toBe(tokensOf(LONG));
  expect(scene.view.meter.windowConfirmed).toBe(false);
});

test("a new chat in a project allows for its knowledge, and keeps the project without the site's copy", async () => {
  const scene = new Scene();
  scene.page.fetchTraits = vi.fn(async () => ({ knowledge: 40_000 }));
  await scene.goTo(null).look();
  const { room } = scene.view.meter;
  await scene.goTo(null, { container: 'project' }).look();
  expect(scene.view.meter.room).toBe(room - 40_000);
  await scene.stream(LONG.slice(0, 2));
  await scene.goTo('kites').look();
  await scene.look();
  expect(scene.view.meter.room).toBe(room - 40_000);
  expect(snapshotOf(scene.tab).container).toBe('project');
  expect(scene.page.fetchTraits).toHaveBeenCalledTimes(1);
});

test("a request for a project's knowledge that hangs holds up no figure", async () => {
  const scene = new Scene();
  scene.page.fetchTraits = never;
  scene.copies.kites = [LONG];
  expect(await scene.goTo('kites', { container: 'project' }).paint(LONG).look(5000)).toBe(tokensOf(LONG));
  expect(scene.view.meter.projectUnread).toBe(true);
});

test("a project's knowledge that cannot be read is said to be missing, until a later round gets it", async () => {
  const scene = new Scene();
  scene.page.fetchTraits = vi.fn(() => Promise.reject(new Problem('unreachable', 'No.')));
  scene.copies.kites = [LONG];
  await scene.goTo('kites', { container: 'project' }).paint(LONG).look();
  await scene.look();
  const { room, projectUnread } = scene.view.meter;
  expect(projectUnread).toBe(true);
  expect(scene.page.fetchTraits).toHaveBeenCalledTimes(1);
  scene.page.fetchTraits = async () => ({ knowledge: 40_000 });
  await scene.stream([...LONG, ...chatAbout('more', 1)]);
  expect(scene.view.meter).toMatchObject({ room: room - 40_000, projectUnread: false });
});

test("a project's knowledge is asked for three times at most", async () => {
  const scene = new Scene();
  scene.page.fetchTraits = vi.fn(() => Promise.reject(new Problem('not-found', 'No.')));
  scene.goTo('kites', { container: 'project' });
  for (let rounds = 1; rounds < 8; rounds++) await scene.stream(chatAbout('kites', rounds));
  expect(scene.page.fetchTraits).toHaveBeenCalledTimes(3);
});

test("a chat that is moved does not keep its old project's knowledge", async () => {
  const scene = new Scene();
  await scene.open('kites', LONG);
  const { room } = scene.view.meter;
  scene.page.fetchTraits = (project) => (project === 'old' ? Promise.resolve({ knowledge: 9 }) : never());
  await scene.goTo('kites', { container: 'old' }).look();
  expect(scene.view.meter).toMatchObject({ room: room - 9, projectUnread: false });
  await scene.goTo('kites', { container: 'new' }).look(5000);
  expect(scene.view.meter).toMatchObject({ room, projectUnread: true });
  await scene.goTo('kites').look();
  expect(scene.view.meter).toMatchObject({ room, projectUnread: false });
});

test('what is stored is asked for once, and a failure to give it costs no figure', async () => {
  const scene = new Scene();
  await scene.open('kites', LONG);
  expect(scene.sent('recallThread')).toHaveLength(1);
  scene.faults.recallThread = new Error('The database is closed.');
  const boats = chatAbout('boats', 20);
  expect(await scene.open('boats', boats)).toBe(tokensOf(boats));
});

test('a pin made during a read is kept', async () => {
  const scene = new Scene();
  await scene.open('kites', LONG);
  const { visit } = scene.tab;
  scene.stored.pinning = { pins: [], unpinned: [] };
  scene.page.fetchThread = after(1000, [{ size: 1, branches: [LONG] }]);
  void visit.download();
  await vi.advanceTimersByTimeAsync(500);
  await visit.pins.save({ pins: [{ id: '1', role: 'user', text: 'kites' }] });
  await vi.advanceTimersByTimeAsync(1000);
  expect(scene.view.pins).toHaveLength(1);
});

test("a count that failed once is not reported for ever, and does not hide the site's own failure", async () => {
  for (const [id, problem] of [
    [null, null],
    ['kites', 'Not found.'],
  ]) {
    const scene = new Scene();
    scene.faults.measure = new Error('The worker stopped.');
    await scene.goTo(id).paint(LONG).look();
    scene.faults = {};
    await scene.look();
    expect(scene.view.problem).toBe(problem);
  }
});

test('a draft is counted again after a failure, and for another tokenizer', async () => {
  const scene = new Scene();
  await scene.open('kites', LONG);
  countDrafts(scene.tab);
  scene.faults.measure = new Error('The worker stopped.');
  await scene.type('three more words').look();
  scene.faults = {};
  await scene.look();
  expect(scene.view.meter.draftTokens).toBe(tokensOf([say('user', 'three more words')]));
  scene.page.selectedModel = () => 'claude-opus-4-5';
  await scene.look();
  expect(scene.calls.at(-1)).toMatchObject([
    'measure',
    { family: 'claude-older', turns: [{ text: 'three more words' }] },
  ]);
});

test('turns that the worker failed to count make the figure "at least", and are counted next time', async () => {
  const scene = new Scene();
  const turns = [...LONG, ...chatAbout('more', 1)];
  await scene.open('kites', LONG);
  scene.faults.measure = new Error('The worker stopped.');
  expect(await scene.paint(turns).look()).toMatch(/^at least/);
  scene.faults = {};
  expect(await scene.look()).toBe(tokensOf(turns));
  expect(scene.source).toEqual(turns);
});

test('a thread of too many bytes is refused, and never reaches the worker', async () => {
  const scene = new Scene();
  scene.page.fetchThread = async () => [{ size: 201e6, branches: [LONG] }];
  expect(await scene.open('kites', LONG)).toBe('unreadable');
  expect(scene.view.problem).toMatch(/over 200 MB/);
  expect(scene.calls.map(([name]) => name)).not.toContain('openThread');
});

test('a thread that the worker finds too large is refused, and parsed once', async () => {
  const scene = new Scene();
  // An error loses its class on the way from the worker.
  scene.faults.openThread = Object.assign(new Error('Too many.'), { code: 'too-large' });
  expect(await scene.open('kites', LONG)).toBe('unreadable');
  expect(scene.view.problem).toBe('Too many.');
  expect(scene.sent('openThread')).toHaveLength(1);
});

test('a hidden tab puts off its read after a 429 until it is shown', async () => {
  const scene = new Scene();
  const { fetchThread } = scene.page;
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  scene.page.fetchThread = () => Promise.reject(new Problem('rate-limited', '429', 4000));
  await scene.open('kites', LONG);
  scene.page.fetchThread = fetchThread;
  expect(await scene.look(10_000)).toMatch(/^at least/);
  hidden.mockRestore();
  expect(await scene.look()).toBe(tokensOf(LONG));
  expect(scene.reads).toBe(1);
});

test("a second question after an unanswered one does not make the site's copy unreadable", async () => {
  const scene = new Scene();
  const turns = [say('user', 'hello'), say('user', 'are you there')];
  await scene.open('kites', turns.slice(0, 1));
  expect(await scene.paint(turns).look()).toBe(tokensOf(turns));
});

test('a chat that fills its room to the token is full, and takes no draft', async () => {
  const scene = new Scene();
  await scene.open('kites', LONG);
  const meterWith = (cap) => {
    scene.tab.settings = { ...scene.tab.settings, caps: { claude: cap } };
    return scene.view.meter;
  };
  scene.tab.draft = { tokens: 1, characters: 2 };
  expect(meterWith(tokensOf(LONG))).toMatchObject({ percent: 100, level: 'over', draftFits: false });
  expect(meterWith(tokensOf(LONG) + 1)).toMatchObject({ percent: 99, level: 'full', draftFits: true });
});
