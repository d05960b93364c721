import { describe, expect, it } from 'vitest';
import { leftOut } from '../../../src/compaction/left-out';
import { assistant, user } from './chats';
import { digestOf, rulesIn } from './digests';

/** The reply gives no sign of whether the message was a rule. */
const round = (text, reply = 'A loaf.') => [user(text), assistant(reply)];
const rulesOf = async (text, reply) => rulesIn(await digestOf(round(text, reply), 200));

const KINDS = {
  'a requirement on every case': {
    rules: [
      'All dates should be in ISO format.',
      'Anything you recommend has to be free and open source.',
      'Variable names must be in snake_case.',
      'Jede Funktion braucht einen Test.',
      'Все примеры должны быть на Go.',
      '所有代码都要加中文注释。',
    ],
    others: ['All the tests are failing now.', 'I must have mistyped the password.', '所有测试都失败了。'],
  },
  'a ban that points at nothing': {
    rules: [
      "Don't make things up.",
      'No spoilers past chapter 12.',
      'No emojis allowed.',
      'No nested loops.',
      'No uses usted conmigo.',
      'Only suggest things I can buy in Ireland.',
      'Erfinde keine Quellen.',
      'No inventes datos.',
      "N'invente pas de chiffres.",
      '不要编造参考文献。',
      'カタカナ語を使わないでください。',
    ],
    others: [
      "Don't change the title.",
      "Don't worry, I found a way.",
      'No errors this time.',
      'No issues so far.',
      'No files were found.',
      'No matches found in logs.',
      'No rows returned.',
      'No tests ran.',
      'Nine plus ten is nineteen.',
      "Write a poem about rye. Don't use rhyme.",
      'No funciona todavía.',
      '別府のお土産について教えてください。',
    ],
  },
  'what to do on an occasion': {
    rules: [
      "If you're not sure about something, say so.",
      'Check with me before you add a dependency.',
      'If I make a grammar mistake, point it out.',
      'Unless I ask for it, leave out the explanation.',
      'Corrige-moi quand je fais une faute.',
      'わからない場合は、わからないと言ってください。',
    ],
    others: [
      'When I run the build it hangs.',
      'Check the logs before restarting it.',
      'By default it listens on port 8080.',
      'List is empty by default.',
      'Start button freezes every time.',
      'Hostname changes every time.',
    ],
  },
  'a habit to give up': {
    rules: [
      'Quit adding comments to every line.',
      "I can't stand it when you repeat my question.",
      "Arrête de t'excuser.",
    ],
    others: ['I quit smoking last year.', 'Stop the timer.'],
  },
  'who is speaking to whom': {
    rules: [
      'Assume I know nothing about statistics.',
      'I want you to act as a tax adviser.',
      'Bitte duze mich.',
    ],
    others: ['Assume we have 40 guests and work out the cost.', "Call me crazy but I think it's a race."],
  },
  'a house rule': {
    rules: ['The legacy folder is off limits.', 'We use tabs in this repo, not spaces.'],
    others: ['We used tabs at my last company.', 'The docs say you should never call it twice.'],
  },
};

describe.each(Object.entries(KINDS))('%s', (_, { rules, others }) => {
  it.each(rules)('is a rule: %s', async (text) => expect(await rulesOf(text)).toBe(`- ${text}`));
  it.each(others)('but not: %s', async (text) => expect(await rulesOf(text)).toBe(''));
});

it('takes a preference for a rule when it was only acknowledged', async () => {
  const text = "I'd rather walk than drive.";
  expect([await rulesOf(text), await rulesOf(text, 'Got it.')]).toEqual(['', `- ${text}`]);
});

describe('the rules that a seed is said to leave out', () => {
  const listed = (text) => leftOut(round(text), 'A seed.').filter(({ kind }) => kind === 'rule');

  it.each(['The oven must stay under 250 degrees.', 'Stick to the standard library.'])(
    'include the constraint “%s”',
    (text) => expect(listed(text)).toHaveLength(1),
  );

  it.each([
    'Please write a cover letter for this job.',
    'Use the second option.',
    'I want you to refactor the login handler.',
    "Don't we need an index here?",
    'Ich vergesse immer das Passwort.',
  ])('do not include “%s”', (text) => expect(listed(text)).toEqual([]));
});
