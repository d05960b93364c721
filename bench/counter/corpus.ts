import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { decode } from 'gpt-tokenizer/encoding/o200k_base';
import type { Job } from './trial';

const MEGABYTE = 1_000_000;
const TURN_LENGTH = 2500;
const RUN_BYTES = 100_000;
const PACKAGES = fileURLToPath(new URL('../../node_modules', import.meta.url));
const SCRIPTS = ['Cyrillic', 'Han', 'Arabic', 'Devanagari', 'Hangul', 'Hiragana', 'Thai', 'Greek'];

const sample = <T>(arbitrary: fc.Arbitrary<T>, numRuns: number): T[] =>
  fc.sample(arbitrary, { seed: 1, numRuns, unbiased: true });

const shuffled = (items: string[]): string[] =>
  sample(fc.shuffledSubarray(items, { minLength: items.length }), 1).flat();

function takeBytes(texts: Iterable<string>, bytes: number): string[] {
  const taken = new Set<string>();
  let size = 0;
  for (const text of texts) {
    if (size >= bytes) break;
    if (!taken.has(text)) size += Buffer.byteLength(text);
    taken.add(text);
  }
  return [...taken];
}

const inTurns = (text: string): string[] => text.match(new RegExp(`.{1,${TURN_LENGTH}}`, 'gsu')) ?? [];

/** The text of each installed file whose path matches, in a fixed shuffled order. */
export function* installedFiles(pattern: RegExp): Generator<string> {
  const paths = readdirSync(PACKAGES, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => pattern.test(path));
  for (const path of shuffled(paths.sort())) yield readFileSync(path, 'utf8');
}

/** The first turns' worth of each. */
function* installed(pattern: RegExp): Generator<string> {
  for (const text of installedFiles(pattern)) yield* inTurns(text.slice(0, 8 * TURN_LENGTH));
}

/** Made-up words of one or two of o200k's own tokens in a script, the commoner ones more often. */
function* otherScripts(): Generator<string> {
  const tokens = Array.from({ length: 100_000 }, (_, rank) => decode([rank]));
  const vocabularies = SCRIPTS.map((script) => {
    const pattern = new RegExp(`^ ?\\p{Script=${script}}+$`, 'u');
    return tokens.filter((token) => pattern.test(token));
  });
  const draws = fc.array(fc.nat(9999), { minLength: 400, maxLength: 400 });
  for (const [turn, picks] of sample(draws, 200).entries()) {
    const words = vocabularies[turn % SCRIPTS.length] ?? [];
    const pick = (draw: number): string => words[Math.floor((draw / 10_000) ** 3 * words.length)] ?? '';
    yield picks.map((draw) => pick(draw) + (draw % 12 === 0 ? '. ' : '')).join('');
  }
}

/** Markdown and code from the installed packages, and text in other scripts. */
function mixture(bytes: number): string[] {
  return [
    ...takeBytes(installed(/\.md$/), 0.6 * bytes),
    ...takeBytes(installed(/(?<!\.d)\.ts$/), 0.25 * bytes),
    ...takeBytes(otherScripts(), 0.15 * bytes),
  ];
}

/** Two megabytes of turns, no two alike, from the start of `file` if one is given. */
export function chat(file?: string): Pick<Job, 'first' | 'second'> {
  const bytes = 2 * MEGABYTE;
  const turns = file ? takeBytes(inTurns(readFileSync(file, 'utf8')), bytes) : mixture(bytes);
  if (Buffer.byteLength(turns.join('')) < bytes)
    throw new Error('The benchmark needs 2 MB of distinct text.');
  const mixed = shuffled(turns);
  const first = takeBytes(mixed, MEGABYTE);
  return { first, second: mixed.slice(first.length) };
}

function runFrom(first: number, choices: number): string {
  const length = Math.floor(RUN_BYTES / Buffer.byteLength(String.fromCodePoint(first)));
  return sample(fc.nat(choices - 1), length)
    .map((step) => String.fromCodePoint(first + step))
    .join('');
}

/** 100 kB with no break: one letter, spaces, one symbol, any letters, Chinese, emoji. */
export const unbrokenRuns = (): string[] => [
  runFrom(0x61, 1),
  runFrom(0x20, 1),
  runFrom(0x2d, 1),
  runFrom(0x61, 26),
  runFrom(0x4e00, 3000),
  runFrom(0x1f600, 80),
];
