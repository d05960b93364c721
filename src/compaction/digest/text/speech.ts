import { splitBlocks } from '../../../conversation/blocks';
import type { Role } from '../../../conversation/turn';
import type { SourceTurn } from '../../types';

export const GAP = '…';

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
  /** It replies to a message in the source. Shown without it, it would seem to answer an earlier one. */
  prompted: boolean;
}

export const REQUEST_LEFT_OUT = `${SPEAKERS.user}: ${GAP}`;

const SPEAKER_OF = new Map(Object.entries(SPEAKERS).map(([key, name]) => [name as string, key as Speaker]));
const ENTRY = new RegExp(`^(${Object.values(SPEAKERS).join('|')}):[ \u00a0]?`);

export const looksLikeEntry = (line: string): boolean => ENTRY.test(line);

export function toSpeeches(turns: SourceTurn[]): Speech[] {
  return turns.map(({ role, text, cutFrom }, index) => {
    const before = turns[index - 1];
    return {
      speaker: cutFrom ? `${role}, ${cutFrom}` : role,
      role,
      text,
      carried: false,
      prompted: role === 'assistant' && !cutFrom && before?.role === 'user' && !before.cutFrom,
    };
  });
}

function carriedSpeech(speaker: Speaker): Speech {
  const role = speaker === 'rules' || speaker.startsWith('user') ? 'user' : 'assistant';
  // What was the last round no longer is.
  return {
    speaker: speaker.endsWith('last round') ? role : speaker,
    role,
    text: '',
    carried: true,
    prompted: false,
  };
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
        const isReply = speech.speaker === 'user' && speaker === 'assistant';
        speech = { ...carriedSpeech(speaker), prompted: isReply };
        speeches.push(speech);
      } else if (line === GAP && speech.speaker !== 'kept') {
        // It stands for turns that were left out, so it keeps its neighbours apart.
        speech = carriedSpeech(speech.speaker);
        speeches.push(speech);
      }
      speech.text += `${line.slice(opening.length)}\n`;
    }
  }
  return speeches.filter(({ text }) => text.trim());
}
