// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { Compactor } from '../../../src/tab/handoff/compactor';
import { chatAbout, Scene, say } from './scene';

const KITES = chatAbout('kites', 20);

function withSlowSite(scene) {
  const { fetchThread } = scene.page;
  scene.page.fetchThread = (id) => new Promise((resolve) => setTimeout(() => resolve(fetchThread(id)), 2000));
  return scene;
}

test('a chat that is opened while another is being read is not compacted in its place', async () => {
  const scene = new Scene();
  const { fetchThread } = scene.page;
  scene.copies.kites = [KITES];
  await withSlowSite(scene).goTo('kites').paint(KITES).look();
  void new Compactor(scene.tab).start({ type: 'compact' });
  scene.page.fetchThread = fetchThread;
  await scene.open('boats', chatAbout('boats', 20));
  await scene.look(10_000);
  expect(scene.sent('compact')).toEqual([]);
  expect(scene.view.notice).toBeNull();
});

test('a reply that begins during the read is waited for, and travels whole', async () => {
  const scene = new Scene();
  await scene.open('kites', KITES);
  await vi.advanceTimersByTimeAsync(10 * 60_000);
  void new Compactor(withSlowSite(scene).tab).start({ type: 'compact' });
  await scene.look();
  const answered = (text) => [...KITES, say('user', 'more'), { ...say('assistant', text), ids: ['reply'] }];
  scene.streaming = true;
  await scene.paint(answered('Half')).look(10_000);
  expect(scene.sent('compact')).toEqual([]);
  await scene.stream(answered('Half, and the rest.'));
  await scene.look(10_000);
  expect(scene.sent('compact')).toMatchObject([
    { snapshot: { whole: true, kept: 40, added: [{ text: 'more' }, { text: 'Half, and the rest.' }] } },
  ]);
});
