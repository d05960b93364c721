import { fenced, splitBlocks } from '../conversation/blocks';
import { lettersOf } from '../conversation/gist';
import type { Turn } from '../conversation/turn';
import { turnToMarkdown } from '../conversation/turn-markdown';
import { SITES, siteById } from '../sites/list';
import { type Entry, titleOf } from './entry';
import { speakerOf } from './speaker';

const LONGEST_NAME = 60;
/** HTML, an image that a viewer would fetch, a link that is not to the web, a definition, a stray fence. */
const ACTIVE = /<[A-Za-z/!?]|!\[|\]\((?!https?:)|\]:|```|~~~/;
const SPEAKERS = new Set(['You', ...SITES.map(({ name }) => name)].map(lettersOf));

const isInert = (prose: string): boolean =>
  !ACTIVE.test(prose) && !prose.split('\n').some((line) => SPEAKERS.has(lettersOf(line)));

/** Prose that could act, or pass for a speaker's heading, goes in a fence. Its characters never change. */
const inert = (markdown: string): string =>
  splitBlocks(markdown.replace(/\r\n?/g, '\n'))
    .map((block) => {
      if (block.kind === 'code') return fenced(block.lines.join('\n'), block.info);
      return isInert(block.text) ? block.text : fenced(block.text, 'text');
    })
    .join('\n\n');

/** A bare address takes a following backslash into its link, so what could act is written as an entity. */
const escaped = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_#~$]/g, '\\$&')
    .replace(/[<[]|&(?! )/g, (character) => `&#${character.charCodeAt(0)};`);

/** The local day, as 2027-01-31. */
export const dayOf = (time: number): string => new Date(time).toLocaleDateString('sv');

export function chatToMarkdown(entry: Entry, turns: Turn[]): string {
  const { site, url } = entry.from;
  const address = url.replace(/[\s<>]/g, encodeURIComponent);
  const origin = `From ${siteById(site).name}, as it stood on ${dayOf(entry.createdAt)}: <${address}>`;
  return `${[
    `# ${escaped(titleOf(entry))}`,
    entry.whole ? origin : `${origin}\n\nOnly part of this chat could be read.`,
    ...turns.map((turn) => `## ${speakerOf(turn.role, site)}\n\n${inert(turnToMarkdown(turn))}`.trimEnd()),
  ].join('\n\n')}\n`;
}

/** Letters and digits only, after the date: never a path, a hidden file or a name that Windows reserves. */
export function fileNameOf(entry: Entry): string {
  const words = entry.title.normalize('NFC').match(/[\p{L}\p{N}\p{M}]+/gu) ?? ['chat'];
  return `${dayOf(entry.createdAt)} ${[...words.join(' ')].slice(0, LONGEST_NAME).join('').trim()}.md`;
}
