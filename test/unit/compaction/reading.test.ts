import { describe, expect, it } from 'vitest';
import { SENTENCES } from '../../../src/compaction/seed/format';
import { around, assistant, continued, filler, OPENING, seedOf, user } from './chats';
import { atEveryBudget, digestOf, neverWithout, rulesIn, said, summaryOf } from './digests';

const PADDING = 'And so on. '.repeat(50);

describe('the opening request', () => {
  it('is said to be answered, with its instructions in force, in every generation', async () => {
    const first = await seedOf(around([]));
    const second = await seedOf(continued(first, filler(5000)));
    for (const { text } of [first, second]) expect(text.split(SENTENCES.openingAnswered)).toHaveLength(2);
  });

  it('is not said to be answered before it is', async () => {
    expect((await seedOf([OPENING[0]])).text).not.toContain(SENTENCES.openingAnswered);
  });
});

describe('an excerpt of a reply', () => {
  it('comes with its question', async () => {
    const reply = `Use the Kesselring K_900 with proofer_b7 and the Vantorra rack.\n\n${PADDING}`;
    const summary = await summaryOf(
      [...OPENING, ...filler(5000), user(`${PADDING}Which one?`), assistant(reply), ...filler(1000, 2)],
      { activeRounds: 1 },
    );
    expect(summary).toMatch(/Which one\?\nAssistant: Use the Kesselring/);
  });

  it('or with a mark in its place', async () => {
    const turns = ['The oven_a1 is safe.', 'The van_b2 is insured.'].flatMap((text) => [
      user('Hm.'),
      assistant(text),
    ]);
    expect(await digestOf(turns, 60)).toBe(
      'User: …\nAssistant: The oven_a1 is safe.\nUser: …\nAssistant: The van_b2 is insured.',
    );
  });
});

describe('what the user accepted', () => {
  const options =
    'You have three options.\n1. Rent the van_a1 by the day.\n2. Lease the van_b2 for a year.\n3. Buy the van_c3 outright.';

  it('is shown with “I will go with that”', () =>
    neverWithout(
      [
        assistant('Well, it depends. I recommend the smaller one. It is quiet.'),
        user("I'll go with that for Kesselring_9."),
      ],
      'go with that',
      'I recommend the smaller one.',
    ));

  it.each(['The second one suits us.', 'We take option 2 then.', '我们选第二个方案。'])(
    'is shown with “%s”',
    async (choice) => {
      await neverWithout([assistant(options), user(choice)], choice, 'van_b2');
      await neverWithout([assistant(options), user(choice)], 'van_c3', choice);
    },
  );

  it('is not taken to be an option that was only listed', async () => {
    await neverWithout([assistant(options)], 'van_c3', 'three options');
    await neverWithout(
      [assistant('### Option B\nAnd so on.\n\nWe store it in couch_db7.')],
      'couch_db7',
      'Option B',
    );
  });
});

describe('an old offer', () => {
  it.each([
    'Would you like me to draft plan_b7.pdf for you?',
    'Let me know if plan_b7.pdf would help you.',
    'Would you like me to:\n- Draft plan_b7.pdf for you\n- Call them\n- Write to them\n- Wait',
  ])('is left out: %s', async (offer) => {
    const turns = [
      assistant(`The rent is 900 euros.\n\n${offer}`),
      user('How many ovens fit in the new shop?'),
    ];
    expect((await atEveryBudget(turns)).join()).not.toContain('plan_b7');
  });

  it('stands with the answer that it got', () =>
    neverWithout([assistant('Shall I draft plan_b7.pdf for you?'), user('Later.')], 'plan_b7', 'Later.'));
});

describe('wrapped lines', () => {
  it.each([
    [
      'The dough rests in the\nKesselring_9 cabinet,\nor in the cellar\n.',
      'The dough rests in the Kesselring_9 cabinet, or in the cellar.',
    ],
    ['Is the dough resting\nin the Kesselring_9\n?', 'Is the dough resting in the Kesselring_9?'],
    [
      'buy flour_a1 for monday\ncall the miller_b2 today',
      'buy flour_a1 for monday\ncall the miller_b2 today',
    ],
  ])('are joined only where they make a sentence: %j', async (text, expected) => {
    expect(await digestOf([user(text)], 60)).toBe(`User: ${expected}`);
  });

  it('and the number of an item in a running list does not end one', () =>
    neverWithout(
      [user('We have to 1. scrub the oven_a1 today, 2. load the van_b2 for Ann.')],
      'today, 2.',
      'van_b2',
    ));

  it('and a German date does not end one', () =>
    neverWithout([user('Der Ofen_a1 kommt erst am 14. März in den Laden_b2.')], 'Laden_b2', 'Ofen_a1'));
});

describe('a wish about how to answer is a standing rule', () => {
  it.each([
    'No clarifying questions, no closing offers.',
    'I am tired of the follow-up questions.',
    'Skip the disclaimers.',
    'I prefer short answers.',
    'Use British spelling.',
  ])('%s', async (wish) => expect(rulesIn(await digestOf(said(wish), 60))).toBe(`- ${wish}`));

  it('when the assistant promises to keep to it', async () => {
    const turns = [user('Grams, not cups.'), assistant("Understood. I'll give weights from now on.")];
    expect(rulesIn(await digestOf(turns, 60))).toBe('- Grams, not cups.');
  });

  it.each([
    'No emojis in this letter.',
    'Give me five bullet points on rye.',
    'Sum up the lease. Use bullet points.',
    'It fails every time, give me a fix.',
    'Use bullet points this time.',
    'Always up for cake!',
    'What is an em dash?',
  ])('but not “%s”', async (text) =>
    expect(rulesIn(await digestOf([user(text), assistant('A loaf.')], 60))).toBe(''),
  );
});

describe('of code in several versions', () => {
  const body = (name, lines) =>
    Array.from({ length: lines }, (_, line) => `    add_row(${name}_${line}, the, tin)`).join('\n');
  const price = (number, lines = 14) => `def price(loaf):\n${body(`price_v${number}`, lines)}`;
  const reply = (code, request = 'Again.') => [user(request), assistant(`\`\`\`\n${code}\n\`\`\``)];

  it('a much shorter rewrite replaces the long one', async () => {
    const summary = await summaryOf(around([...reply(price(1, 30)), ...reply(price(2, 3))]));
    expect(summary).toContain(price(2, 3));
    expect(summary).not.toContain('price_v1');
  });

  it('a patch does not', async () => {
    const patch = `def price(loaf):\n    # ... rest of it as before\n    round_up(loaf)`;
    expect(await digestOf([...reply(price(1)), ...reply(patch)], 400)).toContain(price(1));
  });

  it('a function that was rewritten goes from the file that held it, and the rest stays', async () => {
    const tax = `def tax(loaf):\n${body('tax', 4)}`;
    const text = await digestOf([...reply(`${price(1)}\n\n${tax}`), ...reply(price(2))], 600);
    expect(text).toContain(`[…]\n${tax}`);
    expect(text).toContain(price(2));
    expect(text).not.toContain('price_v1');
  });

  it('the one that the user went back to is kept', async () => {
    const turns = [
      ...reply(price(1)),
      ...reply(price(2)),
      ...reply(price(3)),
      ...said('No, go back to the previous one.'),
    ];
    const summary = await summaryOf(around(turns));
    expect(summary).toContain(price(2));
    expect(summary).not.toContain('price_v1');
  });

  it.each([
    'public static int price(Loaf loaf) {',
    'export const price = async (loaf: Loaf) => {',
    'func (s *Shop) price() int {',
  ])('versions are found by name in “%s”', async (head) => {
    const turns = [1, 2, 3].flatMap((number) => reply(`${head}\n${body(`price_v${number}`, 5)}\n}`));
    expect((await digestOf(turns, 600)).match(/price_v\d/g)).toEqual(Array(5).fill('price_v3'));
  });
});
