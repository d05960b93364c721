import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, it } from 'vitest';
import { packTurns } from '../../src/history/entry';
import { indexThreads } from '../../src/recall/index-threads';
import { textOf } from '../../src/recall/passages';

const retention = (path: string) => new URL(`../../../shared/retention/${path}`, import.meta.url);
const { makeMatcher } = await import(retention('score.mjs').href);

const chatsOf = (set: string) =>
  gunzipSync(readFileSync(retention(`data/${set}.jsonl.gz`)))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

it.each([
  ['beam', 80],
  ['locomo', 60],
])('%s: the evidence is among the first five passages for %d per cent of questions', async (set, target) => {
  const found: boolean[] = [];
  const sizes: number[] = [];
  for (const { messages, probes } of chatsOf(set)) {
    const turns = messages.map(({ role, text }) => ({ role, text, parts: [], ids: [] }));
    const index = await indexThreads([packTurns(turns)], () => {});
    for (const { question, evidence, value } of probes.filter((probe) => probe.question)) {
      const texts = index.search(question, 5).map(({ passage }) => textOf(passage));
      found.push(texts.some((text) => makeMatcher(text)(evidence, value)));
      sizes.push(...texts.map((text) => countTokens(text)));
    }
  }
  const percent = (100 * found.filter(Boolean).length) / found.length;
  const size = (share: number) => sizes.sort((a, b) => a - b)[Math.floor(share * sizes.length)];
  console.log(
    `${set}: ${percent.toFixed(1)}% of ${found.length}; tokens a passage: median ${size(0.5)}, 95th percentile ${size(0.95)}`,
  );

  expect(percent).toBeGreaterThanOrEqual(target);
  // Larger passages would meet the target more easily, and be too long to quote.
  expect(size(0.5)).toBeLessThanOrEqual(200);
  expect(size(0.95)).toBeLessThanOrEqual(450);
});
