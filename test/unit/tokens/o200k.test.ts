import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { getEncoding } from 'js-tiktoken';
import o200k from 'js-tiktoken/ranks/o200k_base';
import { describe, expect, it } from 'vitest';
import { packTable } from '../../../modules/token-table/pack';
import { encode } from '../../../src/tokens/characters';
import { createCounter } from '../../../src/tokens/counter';
import { pieceEnd } from '../../../src/tokens/pieces';
import { ATOMS, anyScript, awkwardText } from './texts';

const table = packTable();
const count = createCounter(table).count('o200k');
const oracle = getEncoding('o200k_base');
const expectExact = (text) => expect(count(text), text).toBe(oracle.encode(text, [], []).length);
const holdsFor = (texts, numRuns, check) =>
  fc.assert(
    fc.property(texts, (text) => void check(text)),
    { seed: 200, numRuns },
  );

describe('the o200k count equals js-tiktoken’s', () => {
  it('on empty text', () => expectExact(''));
  it('on awkward mixtures', () => holdsFor(awkwardText, 3000, expectExact));
  it('on any script', () => holdsFor(anyScript, 1000, expectExact));
  it('on emoji and other graphemes', () => holdsFor(fc.string({ unit: 'grapheme' }), 500, expectExact));

  it('on sequences of its own tokens, which merge across their edges', () => {
    const texts = fc.array(fc.nat(199_997), { maxLength: 12 }).map((ranks) => oracle.decode(ranks));
    holdsFor(texts, 2000, expectExact);
  });

  it('on a run of each kind of character', () => {
    for (const atom of ATOMS) expectExact(atom.repeat(Math.ceil(140 / Buffer.byteLength(atom))));
  });

  it('on unbroken runs too long for the reused arrays', () => {
    const runOf = (letters) =>
      fc.string({ unit: fc.constantFrom(...letters), minLength: 1025, maxLength: 1100 });
    holdsFor(fc.oneof(runOf('ab'), runOf('etaoinshr'), runOf(' \t'), runOf('=-*')), 6, expectExact);
  });

  it('on a long real document', () => expectExact(readFileSync('package-lock.json', 'utf8')));
});

it('cuts pieces where the pattern does', () => {
  const pattern = new RegExp(o200k.pat_str, 'gu');
  holdsFor(fc.oneof(awkwardText, anyScript), 10_000, (text) => {
    const encoded = encode(text);
    const lengths = [];
    for (let at = 0; at < encoded.length; at += lengths.at(-1)) lengths.push(pieceEnd(encoded, at) - at);
    expect(lengths).toEqual((text.match(pattern) ?? []).map((piece) => Buffer.byteLength(piece)));
  });
});

it.each(['a', ' ', '中'])('counts two megabytes of %j with no break', (character) => {
  const block = character.repeat(256);
  const blocks = Math.ceil(2_000_000 / Buffer.byteLength(block));
  expect(count(block.repeat(blocks))).toBe(oracle.encode(block).length * blocks);
});

it.each([0, 3, 1000, table.byteLength - 1])('refuses a table cut off at %i bytes', (size) => {
  expect(() => createCounter(table.slice(0, size))).toThrow('The token table is damaged.');
});
