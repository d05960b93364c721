import type { Turn } from '../conversation/turn';
import { nameOf, partToMarkdown, type ShownPart, shownParts, textOf } from '../conversation/turn-markdown';
import { analyse } from './digest/analysis/source';
import { findNotable, signsOf } from './digest/choice/notable';
import { bareText } from './digest/text/passages';
import { readSummary, toSpeeches } from './digest/text/speech';
import { openSeed } from './seed/parse';
import { CODE_GAP, clip } from './shorten';
import { toTurn, unfold } from './thread';

export interface LeftOut {
  kind: 'rule' | 'identifier' | 'number' | 'file' | 'image';
  label: string;
  /** What to put in `SeedRequest.keep`. Of an image or a binary file, only the mention can be kept. */
  passage: string;
}

const MOST_OF_A_KIND = 20;
const LONGEST_LABEL = 120;
/** A file is offered whole up to this share of the seed's length, and by its beginning beyond. */
const FILE_SHARE = 0.25;

const byLength = (text: string): number => text.length;

function partsLeftOut(turns: Turn[], seedText: string, wanted: (part: ShownPart) => boolean): LeftOut[] {
  const parts = turns.flatMap(shownParts).filter(wanted).reverse();
  return parts.map((part) => {
    const text = textOf(part) ?? '';
    const start = clip(text, seedText.length * FILE_SHARE, byLength);
    const offered =
      part.kind === 'image' || start === text ? part : { ...part, text: `${start}\n${CODE_GAP}` };
    const kind = part.kind === 'image' ? 'image' : 'file';
    return { kind, label: nameOf(part), passage: partToMarkdown(offered) };
  });
}

type Findable = LeftOut & { sign: string };

/** A seed is checked after every edit, and its chat need be read only once. */
const notableByChat = new WeakMap<Turn[], Findable[][]>();

function notableIn(turns: Turn[]): Findable[][] {
  const { messages, previous } = unfold(turns, []);
  const chat = [...readSummary(previous), ...toSpeeches(messages.map(toTurn))];
  // With no tokenizer to hand, a word's length stands for its rarity.
  return Object.values(findNotable(analyse([], chat, [], byLength))).map((items) =>
    items.map(({ kind, label, passage, sign }) => {
      const start = clip(label, LONGEST_LABEL, byLength);
      return { kind, label: start === label ? label : `${start}…`, passage: bareText(passage), sign };
    }),
  );
}

function wordsLeftOut(turns: Turn[], seedText: string): LeftOut[][] {
  const notable = notableByChat.get(turns) ?? notableIn(turns);
  notableByChat.set(turns, notable);
  const shown = signsOf(analyse(readSummary(seedText), [], [], byLength).shown);
  return notable.map((items) => items.flatMap(({ sign, ...item }) => (shown.has(sign) ? [] : item)));
}

/**
 * What a seed leaves out of its conversation: kind by kind, the likeliest to be missed first. `turns` must
 * not be changed between calls.
 */
export function leftOut(turns: Turn[], seedText: string): LeftOut[] {
  const chat = openSeed(turns)?.turns ?? turns;
  const lists = [
    ...wordsLeftOut(turns, seedText),
    partsLeftOut(chat, seedText, (part) => part.kind === 'file' || part.kind === 'artifact'),
    partsLeftOut(chat, seedText, (part) => part.kind === 'image'),
  ];
  const listed = new Set<string>();
  return lists.flatMap((items) => {
    const taken: LeftOut[] = [];
    for (const item of items) {
      if (taken.length === MOST_OF_A_KIND) break;
      if (!listed.has(item.passage) && !seedText.includes(item.passage)) taken.push(item);
      listed.add(item.passage);
    }
    return taken;
  });
}
