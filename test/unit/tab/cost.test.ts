// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { snapshotOf } from '../../../src/tab/handoff/snapshot';
import { chatAbout, PAGES, Scene, tokensOf } from './scene';

/** How many of the earlier turns are so much as looked at for one new round. */
async function turnsTouched(kind, rounds) {
  const scene = new Scene(kind);
  const turns = chatAbout('kites', rounds);
  await scene.open('kites', turns);
  // The first new round completes the index of ids.
  await scene.stream([...turns, ...chatAbout('more', 1)]);
  const touched = new Set();
  for (const entry of scene.tab.visit.chat.ledger.entries) {
    for (const key of ['ids', 'gist', 'role', 'rough', 'tokens', 'turn', 'row']) {
      let value = entry[key];
      const get = () => touched.add(entry) && value;
      Object.defineProperty(entry, key, { get, set: (next) => (value = next) });
    }
  }
  const grown = [...turns, ...chatAbout('more', 2)];
  expect(await scene.stream(grown)).toBe(tokensOf(grown));
  expect(snapshotOf(scene.tab).tokens).toBe(tokensOf(grown));
  return touched.size;
}

test.each(Object.keys(PAGES))(
  'a new round costs the same in a long chat, on a page with %s',
  async (kind) => {
    expect(await turnsTouched(kind, 1250)).toBe(await turnsTouched(kind, 12));
  },
);
