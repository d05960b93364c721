import type { Page } from '@playwright/test';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { longChat } from '../standins/chats';
import type { ScriptedTurn } from '../standins/contract';

/** A chat that a seed carries whole, in which every turn names its place: Q0, A0, Q1… */
export const numberedChat = (rounds: number, topic = 'kites'): ScriptedTurn[] =>
  Array.from({ length: rounds }, (_, round): ScriptedTurn[] => [
    { role: 'user', text: `Q${round}. What else should I know about ${topic}?` },
    {
      role: 'assistant',
      text: `A${round}. One more thing about ${topic}.\n\nIt takes a second paragraph.\n\nAnd a third.`,
    },
  ]).flat();

export const placesIn = (text: string) => text.match(/[QA]\d+(?=\. )/g) ?? [];

export const placesOf = (turns: ScriptedTurn[]) => turns.flatMap(({ text }) => placesIn(text));

export const o200kOf = (turns: ScriptedTurn[]) => turns.reduce((sum, { text }) => sum + countTokens(text), 0);

/** The transcript's scroller: the tallest thing on the page that scrolls and is not the sidebar. */
export const scrollerOn = (page: Page) =>
  page.evaluateHandle(
    () =>
      [...document.querySelectorAll('body *')]
        .filter(
          (element) => !element.closest('nav') && /auto|scroll/.test(getComputedStyle(element).overflowY),
        )
        .sort((a, b) => b.scrollHeight - a.scrollHeight)[0],
  );

/** What an editor is tempted to escape, trim or reflow. */
export const AWKWARD =
  'Keep a_b_c, *stars*, #tags, [x](y), C:\\dir and <b>tags</b>:\n\n\n```py\nif x:\n\treturn  1   \n    # four\n```\n👩‍👩‍👧 end';

/** Too long to carry whole, with `AWKWARD` in its last round. */
export const awkwardChat = (): ScriptedTurn[] => [
  ...longChat({ tokens: 30_000 }),
  { role: 'user', text: AWKWARD },
  { role: 'assistant', text: 'Kept.' },
];
