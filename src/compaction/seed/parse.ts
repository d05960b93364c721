import { mapProseLines } from '../../conversation/blocks';
import type { Pin, Turn } from '../../conversation/turn';
import { type LabelKey, type Message, readLabel, SENTENCES, type SeedContent } from './format';
import { findSeed, isSeed } from './marker';

export interface ParsedSeed extends SeedContent {
  /** The user's own words around the seed: a draft before it, a question under it. */
  message: string;
}

const ESCAPE_OUTSIDE_CODE = /\\([!-/:-@[-`{-~]|$)|`[^`]+`/g;
const UNDERLINE = /^(?:-{3,}|={3,})$/;
const BULLET = /^\s*[-*+]\s+/;

const unescapeLine = (line: string): string =>
  line.replace(ESCAPE_OUTSIDE_CODE, (code, escaped?: string) => escaped ?? code).replaceAll('&#x20;', ' ');

/** The seed's own lines are known, so they show what a composer or renderer did to all of it. */
function repairFor(body: string, mark: number): (text: string) => string {
  const lines = body.split('\n');
  const own = [lines[0], ...lines.filter((line) => readLabel(line)?.mark === mark)].join('');
  const doubled = /^[^\n]*\n{4}/.test(body);
  return (text) => {
    let repaired = own.includes('\r') ? text.replaceAll('\r\n', '\n') : text;
    if (doubled) repaired = repaired.replaceAll('\n\n', '\n');
    if (own.includes('\u00a0')) repaired = repaired.replaceAll('\u00a0', ' ');
    return own.includes('\\') ? mapProseLines(repaired, unescapeLine) : repaired;
  };
}

/** Drops blank lines at both ends, and keeps the first line's indentation. */
function joinLines(lines: string[]): string {
  const isWritten = (line: string): boolean => line.trim() !== '';
  return lines.slice(Math.max(0, lines.findIndex(isWritten)), lines.findLastIndex(isWritten) + 1).join('\n');
}

function splitAtLabels(body: string, mark: number): { key: LabelKey; text: string }[] {
  const pieces = [{ key: 'closing' as LabelKey, lines: [] as string[] }];
  let underlined = false;
  for (const line of body.split('\n').slice(1)) {
    const found = readLabel(line);
    if (found?.mark === mark) pieces.push({ key: found.key, lines: [] });
    else if (!(underlined && UNDERLINE.test(line))) pieces.at(-1)?.lines.push(line);
    underlined = found?.mark === mark && !line.includes('#');
  }
  return pieces.map(({ key, lines }) => ({ key, text: joinLines(lines) }));
}

const withoutOwnSentences = (text: string): string =>
  Object.values(SENTENCES).reduce((rest: string, sentence) => rest.replace(sentence, ''), text);

/** Takes a seed apart. Text that someone added outside its sections is kept as the user's message. */
export function parseSeed(text: string): ParsedSeed | undefined {
  const found = findSeed(text);
  if (!found) return undefined;
  const repair = repairFor(found.body, found.mark);
  const seed: SeedContent = { opening: [], pins: [], summary: '', missing: [], active: [] };
  const summaries: string[] = [];
  const added = [repair(found.before)];
  let messages = seed.active;

  const pieces = splitAtLabels(repair(found.body), found.mark);
  pieces.forEach(({ key, text }, index) => {
    if (key === 'user' || key === 'assistant') messages.push({ role: key, text });
    else if (key === 'user pinned' || key === 'assistant pinned') {
      const message: Message = { role: key === 'user pinned' ? 'user' : 'assistant', text };
      for (const list of new Set([messages, seed.pins])) list.push(message);
    } else if (key === 'missing') {
      for (const line of text.split('\n'))
        if (line.trim()) seed.missing.push(line.replace(BULLET, '').trim());
    } else if (key === 'summary' || key === 'template') {
      if (key === 'summary' || pieces[index + 1]?.key !== 'summary') summaries.push(text);
    } else {
      messages = key === 'closing' ? seed.active : seed[key];
      added.push(withoutOwnSentences(text));
    }
  });
  added.push(repair(found.after));

  const message = added.map((piece) => joinLines(piece.split('\n'))).filter(Boolean);
  return { ...seed, summary: summaries.join('\n\n'), message: message.join('\n\n') };
}

export interface OpenedSeed {
  seed: ParsedSeed;
  /** The thread's turns, with only the user's own words and files left in the first. */
  turns: Turn[];
}

/**
 * The seed that a thread began with: in its first message, or in a card that the site made of a long
 * paste. One that is pasted later in a thread is text like any other.
 */
export function openSeed(turns: Turn[]): OpenedSeed | undefined {
  const index = turns.findIndex((turn) => turn.role === 'user');
  const first = turns[index];
  if (!first) return undefined;
  const card = isSeed(first.text)
    ? undefined
    : first.parts.find((part) => part.kind === 'file' && isSeed(part.text ?? ''));
  const seed = parseSeed(card?.kind === 'file' ? (card.text ?? '') : first.text);
  if (!seed) return undefined;
  const text = [seed.message, card && first.text].filter(Boolean).join('\n\n');
  return {
    seed,
    turns: turns.with(index, { ...first, text, parts: first.parts.filter((part) => part !== card) }),
  };
}

export const pinsOf = (seed: SeedContent): Pin[] =>
  seed.pins.map((pin, index) => ({ id: `seed:${index}`, ...pin }));

/** The pins that a continued thread carries in its seed. */
export function pinsIn(turns: Turn[]): Pin[] {
  const opened = openSeed(turns);
  return opened ? pinsOf(opened.seed) : [];
}
