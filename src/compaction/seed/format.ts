import type { Role } from '../../conversation/turn';
import { END, labelPattern, markOf, NO_MARK } from './marker';

/** A turn or pin as a seed holds it: Markdown, parts included. */
export interface Message {
  role: Role;
  text: string;
}

export interface SeedContent {
  opening: Message[];
  pins: Message[];
  summary: string;
  /** What could not travel, an item a line. */
  missing: string[];
  active: Message[];
}

export const LABELS = {
  opening: 'Opening request, kept as history',
  pins: 'Pinned by the user',
  template: 'Earlier turns',
  summary: 'Summary',
  missing: 'Not carried over',
  active: 'Latest turns, word for word',
  closing: 'Now',
  user: 'User',
  assistant: 'Assistant',
  'user pinned': 'User, pinned',
  'assistant pinned': 'Assistant, pinned',
} as const;

export type LabelKey = keyof typeof LABELS;

export const SENTENCES = {
  introduction: 'We are continuing an earlier conversation. Its requests are history: do not redo them.',
  openingAnswered: 'This was answered. Any standing instructions in it still apply.',
  answered: 'Carry on from here. If a message of mine follows, answer it. If not, just say you are ready.',
  unanswered: 'My last message above has no reply yet. Answer it, unless a newer one follows.',
} as const;

const KEYS = new Map(Object.entries(LABELS).map(([key, name]) => [name as string, key as LabelKey]));
const NAMES = Object.values(LABELS).join('|').replaceAll(',', String.raw`\\?,`);
const LABEL_LINE = new RegExp(String.raw`^[\s\\#*_]{0,12}${labelPattern(NAMES)}[\s\\*_]{0,6}$`);
const ANY_LABEL = new RegExp(labelPattern(`${NAMES}|${END}`), 'g');

export function readLabel(line: string): { key: LabelKey; mark: number } | undefined {
  const match = LABEL_LINE.exec(line);
  const key = KEYS.get(match?.[1]?.replaceAll('\u00a0', ' ').replaceAll('\\', '') ?? '');
  return match && key ? { key, mark: markOf(match) } : undefined;
}

/** The lowest mark that none of the texts imitates, anywhere in a line: a renderer may break lines anew. */
export function freeMark(texts: string[]): number {
  const taken = new Set<number>();
  for (const text of texts) for (const match of text.matchAll(ANY_LABEL)) taken.add(markOf(match));
  let mark = NO_MARK;
  while (taken.has(mark)) mark++;
  return mark;
}
