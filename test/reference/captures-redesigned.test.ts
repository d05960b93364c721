// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { MUTATION_KINDS, mutateTree } from '../standins/mutation';
import { readAll } from '../unit/sites/page';
import { CAPTURES, openCapture } from './captures';

const [CLASSES, ATTRIBUTES, WRAPPERS, LABELS] = MUTATION_KINDS;
const MUTATIONS = [
  { seed: 1, kinds: [CLASSES] },
  { seed: 2, kinds: [ATTRIBUTES] },
  { seed: 3, kinds: [WRAPPERS, LABELS] },
  { seed: 4, kinds: [CLASSES, ATTRIBUTES] },
  { seed: 5, kinds: MUTATION_KINDS },
  { seed: 6, kinds: MUTATION_KINDS },
  ...Array.from({ length: 6 }, (_, index) => ({
    seed: 7 + index,
    kinds: MUTATION_KINDS,
    share: 0.5,
  })),
];

/** A redesign may change how a text is marked up, but not its words. */
const wordsOf = ({ role, text }) =>
  `${role}: ${(text.replace(/^\s*```\w*$/gm, '').match(/[\p{L}\p{N}]+/gu) ?? []).join(' ')}`;

test('a redesigned page is read as before or shows that it is not, and nine in ten as before', {
  timeout: 600_000,
}, async () => {
  const outcomes = { same: 0, flagged: [], wrong: [] };
  for (const capture of CAPTURES.filter((name) => name.endsWith('.html'))) {
    const original = openCapture(capture);
    const expected = (await readAll(original)).map(wordsOf);
    const hasComposer = original.composer() !== null;
    const hasFirst = original.turns()[0]?.first ?? false;
    const isConversation = expected.length > 1;

    for (const mutation of MUTATIONS) {
      const page = openCapture(capture);
      const composer = page.composer();
      const send = page.sendButton();
      mutateTree(mutation, document.body);
      const name = `${capture} ${JSON.stringify(mutation)}`;
      const turns = await readAll(page);
      const isOneSided = turns.every(({ role }) => role === turns[0].role);

      expect(page.composer() === (hasComposer ? composer : null), name).toBe(true);
      expect([send, null].includes(page.sendButton()), name).toBe(true);
      expect(
        page.turns().some(({ first }, index) => first && (index > 0 || !hasFirst)),
        name,
      ).toBe(false);
      const found = turns.map(wordsOf);
      if (found.join('\n') === expected.join('\n')) outcomes.same += Number(isConversation);
      // Where the redesign took a formula's source away, the text itself says so.
      else if (turns.some(({ text }) => text.includes('[formula drawn as: '))) outcomes.flagged.push(name);
      else if (!isOneSided) outcomes.wrong.push(name);
      else if (isConversation) outcomes.flagged.push(name);
    }
  }
  console.info(`${outcomes.same} read as before, ${outcomes.flagged.length} unread or flagged`);
  expect(outcomes.wrong).toEqual([]);
  expect(outcomes.same / (outcomes.same + outcomes.flagged.length)).toBeGreaterThanOrEqual(0.9);
});
