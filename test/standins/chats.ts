import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import type { ScriptedTurn } from './contract';
import { seeded } from './random';
import { japaneseRoundWriter } from './writers/japanese';
import { roundWriter } from './writers/rounds';
import { TOPICS, type Topic } from './writers/topics';

/** Exactly so many messages, or whole rounds until there are at least so many o200k tokens. */
export type ChatSize = ({ messages: number } | { tokens: number }) & { seed?: number };

function writeChat(size: ChatSize, writeRound: (number: number) => [string, string]): ScriptedTurn[] {
  const turns: ScriptedTurn[] = [];
  let tokens = 0;
  while ('messages' in size ? turns.length < size.messages : tokens < size.tokens) {
    const [prompt, reply] = writeRound(turns.length / 2);
    turns.push({ role: 'user', text: prompt }, { role: 'assistant', text: reply });
    if ('tokens' in size) tokens += countTokens(prompt) + countTokens(reply);
  }
  return 'messages' in size ? turns.slice(0, size.messages) : turns;
}

/** A working chat with standing rules, changed values, code in several versions, tables and maths. */
export function longChat(size: ChatSize): ScriptedTurn[] {
  const { seed = 0 } = size;
  return writeChat(size, roundWriter(TOPICS[seed % TOPICS.length] as Topic, seeded(seed)));
}

export const japaneseChat = (size: ChatSize): ScriptedTurn[] =>
  writeChat(size, japaneseRoundWriter(seeded(size.seed ?? 0)));

export const SAMPLE_TITLE = 'Booking service for the bike co-op';

/** The demo's chat: most of the room that ChatGPT Plus gives, ending on a round that photographs well. */
export const sampleChat = (): ScriptedTurn[] => [
  ...longChat({ tokens: 34_000 }),
  { role: 'user', text: 'Both mechanics tried the booking form today, and neither got stuck.' },
  {
    role: 'assistant',
    text: 'That is the test that counts. I would leave the form alone now, and keep the paper diary on the counter for the first week, in case the tablet goes offline.',
  },
  { role: 'user', text: 'We open on Monday. What is left to do before the first real booking?' },
  {
    role: 'assistant',
    text: [
      'Three things, and none of them is large.',
      '| Task | Why it matters | Time |\n| --- | --- | --- |\n| Lock the slot while saving | Two people can still book the same one | 1 hour |\n| Send a test reminder | The queue has only run against a fake phone | 20 minutes |\n| Restore last night’s backup | An untested backup is only a hope | 30 minutes |',
      'The lock is one line in the booking form:',
      '```python\nwith db.transaction():\n    slot = Slot.select_for_update().get(id=slot_id)\n    slot.book(customer)\n```',
      'Shall we write the test for it next?',
    ].join('\n\n'),
  },
];
