import { splitBlocks } from '../../conversation/blocks';
import type { Role } from '../../conversation/turn';
import type { SourceTurn } from '../types';

/** What opens each entry of a digest. */
export const SPEAKERS = {
  rules: 'Standing rules from the user',
  kept: "Kept at the user's request",
  summary: 'From an earlier summary',
  user: 'User',
  assistant: 'Assistant',
  'user, opening request': 'User, in the opening request above',
  'assistant, opening request': 'Assistant, before the opening request',
  'user, last round': 'User, in the last round below',
  'assistant, last round': 'Assistant, in the last round below',
} as const;

export type Speaker = keyof typeof SPEAKERS;

/** A turn, or an entry of the previous summary. */
export interface Speech {
  speaker: Speaker;
  role: Role;
  text: string;
  /** It has been through a compaction already. */
  carried: boolean;
}

const SPEAKER_OF = new Map(Object.entries(SPEAKERS).map(([key, name]) => [name as string, key as Speaker]));
const ENTRY = new RegExp(`^(${Object.values(SPEAKERS).join('|')}):[ \u00a0]?`);

export const looksLikeEntry = (line: string): boolean => ENTRY.test(line);

export const toSpeech = ({ role, text, cutFrom }: SourceTurn): Speech => ({
  speaker: cutFrom ? `${role}, ${cutFrom}` : role,
  role,
  text,
  carried: false,
});

function carriedSpeech(speaker: Speaker): Speech {
  const role = speaker === 'rules' || speaker.startsWith('user') ? 'user' : 'assistant';
  // What was the last round no longer is.
  return { speaker: speaker.endsWith('last round') ? role : speaker, role, text: '', carried: true };
}

/** Takes a summary apart by speaker. A model's prose, which names none, is one entry. */
export function readSummary(summary: string): Speech[] {
  let speech = carriedSpeech('summary');
  const speeches = [speech];
  for (const block of splitBlocks(summary)) {
    for (const line of block.kind === 'code' ? [block.text] : block.text.split('\n')) {
      const [opening = '', name = ''] = ENTRY.exec(line) ?? [];
      const speaker = SPEAKER_OF.get(name);
      if (speaker) {
        speech = carriedSpeech(speaker);
        speeches.push(speech);
      }
      speech.text += `${line.slice(opening.length)}\n`;
    }
  }
  return speeches.filter(({ text }) => text.trim());
}
