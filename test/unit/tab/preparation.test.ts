// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { countDrafts } from '../../../src/tab/composer/draft';
import { prepareDigests } from '../../../src/tab/handoff/preparation';
import { chatAbout, Scene, say, tokensOf } from './scene';

/** About 200,000 tokens and over 200 messages. */
const HUGE = [say('user', 'word '.repeat(200_000)), ...chatAbout('kites', 120).slice(1)];

async function opened(turns) {
  const scene = new Scene().goTo('kites');
  countDrafts(scene.tab);
  prepareDigests(scene.tab);
  await scene.open('kites', turns);
  return scene;
}

test('rounds in quick succession share one digest, made in the pause after them', async () => {
  const scene = await opened(HUGE);
  const grown = (rounds) => [...HUGE, ...chatAbout('more', rounds)];
  for (let rounds = 1; rounds <= 10; rounds++) await scene.stream(grown(rounds));
  expect(scene.sent('preview')).toEqual([]);
  await scene.look(5000);
  expect(scene.sent('preview')).toMatchObject([{ kept: HUGE.length, tokens: tokensOf(grown(10)) }]);
  await scene.type('and then').look();
  expect(vi.getTimerCount()).toBe(0);
});

test('typing and a reply that is being written are no pause', async () => {
  const scene = await opened(HUGE);
  for (let words = 1; words < 10; words++) await scene.type('word '.repeat(words)).look(2000);
  scene.streaming = true;
  await scene.look(60_000);
  expect(scene.sent('preview')).toEqual([]);
});

test('a regenerated reply gets a digest of its own', async () => {
  const scene = await opened(HUGE);
  await scene.look(5000);
  await scene.stream([...HUGE.slice(0, -1), say('assistant', 'No.')]);
  await scene.look(5000);
  expect(scene.sent('preview')).toHaveLength(2);
});

test('a chat that was left, and a short one, get no digest and no timer', async () => {
  const scene = await opened(HUGE);
  await scene.open('boats', chatAbout('boats', 5));
  expect(vi.getTimerCount()).toBe(0);
  expect(scene.sent('preview')).toEqual([]);
});
