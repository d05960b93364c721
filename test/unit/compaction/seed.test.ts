import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { marked } from 'marked';
import TurndownService from 'turndown';
import { describe, expect, it, vi } from 'vitest';
import { isSeed } from '../../../src/compaction/seed/marker';
import { parseSeed, pinsIn } from '../../../src/compaction/seed/parse';
import { renderSeed } from '../../../src/compaction/seed/render';
import { mendFences } from '../../../src/conversation/blocks';
import {
  around,
  assistant,
  continued,
  filler,
  LAST_ROUND,
  OPENING,
  occurrences,
  pin,
  seedOf,
  user,
} from './chats';

const sample = readFileSync(new URL('../../fixtures/v1/seed.md', import.meta.url), 'utf8');
const RULE = 'From now on, give weights in grams.';
const CONTENT = {
  opening: [{ role: 'user', text: 'Help me scale my rye_loaf recipe [the dark one] to 40 loaves.' }],
  pins: [{ role: 'assistant', text: 'The oven holds 12 tins.' }],
  summary: `Standing rules from the user:\n\n- ${RULE}\n\nUser: The mixer takes 25 kg.\nAssistant: Then mix in two batches.`,
  missing: ['image crumb.jpg'],
  active: [
    { role: 'user', text: 'Show the sum.' },
    { role: 'assistant', text: '```python\nfor tin in tins:\n    total += tin * 2  # a\\_b\n```' },
  ],
};
const loosely = (value) =>
  JSON.parse(
    JSON.stringify(value)
      .replace(/(?:\\n|\s)+/g, ' ')
      .replaceAll(' * From', ' - From'),
  );

describe('a version 1 seed', () => {
  it('opens whole', () => expect(parseSeed(sample)).toEqual({ ...CONTENT, message: '' }));

  const roundTrip = (options) => (text) =>
    new TurndownService({ codeBlockStyle: 'fenced', ...options }).turndown(
      marked.parse(text, { breaks: true }),
    );

  it.each([
    ['backslashes before punctuation', (text) => text.replace(/[\\`*_#[\]:.,+=-]/g, '\\$&')],
    ['backslashes at line ends too', (text) => text.replace(/[\\`*_#[\]]/g, '\\$&').replaceAll('\n', '\\\n')],
    ['doubled line breaks', (text) => text.replaceAll('\n', '\n\n')],
    ['doubled blank lines', (text) => text.replaceAll('\n\n', '\n\n\n\n')],
    ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ])('opens exactly after %s', (_, damage) => {
    expect(parseSeed(damage(sample))).toEqual({ ...CONTENT, message: '' });
  });

  it.each([
    ['collapsed blank lines', (text) => text.replace(/\n+/g, '\n')],
    ['rendering and converting back', roundTrip({ headingStyle: 'atx' })],
    ['converting back to underlined headings', roundTrip({ headingStyle: 'setext' })],
    ['collapsing and then rendering', (text) => roundTrip({})(text.replace(/\n+/g, '\n'))],
    ['losing its heading marks', (text) => text.replace(/^#+ /gm, '')],
  ])('opens, spacing aside, after %s', (_, damage) => {
    expect(loosely(parseSeed(damage(sample)))).toEqual(loosely({ ...CONTENT, message: '' }));
  });

  it.each([
    ['a question under it', `${sample}\n\nHow much salt?`, 'How much salt?'],
    ['a question typed straight on', `${sample.trimEnd()}How much salt?`, 'How much salt?'],
    ['a draft before it and a question after', `Draft${sample}Salt?`, 'Draft\n\nSalt?'],
    ['an open fence in the draft', `\`\`\`\nDraft\n${sample}`, '```\nDraft'],
    [
      'words added to its introduction',
      sample.replace('\n\n## [Opening', '\nBe brief.\n\n## [Opening'),
      'Be brief.',
    ],
  ])('keeps %s as the user’s message', (_, text, message) => {
    expect(parseSeed(text)).toEqual({ ...CONTENT, message });
  });
});

describe('text that imitates a seed', () => {
  it.each([
    ['the first label alone', '[Carryover seed v1]\nWhat is this?'],
    ['both labels in a sentence', 'Why [Carryover seed v1] and [End of Carryover seed]?'],
    ['both labels with no section between', '[Carryover seed v1]\nHello\n[End of Carryover seed]'],
    ['a seed shown as code', `Review this format:\n\`\`\`\`\n${sample}\n\`\`\`\``],
    ['a later version', sample.replace('seed v1', 'seed v2')],
  ])('is not one: %s', (_, text) => {
    expect([isSeed(text), parseSeed(text)]).toEqual([false, undefined]);
  });

  it('stays text, unescaped, when a whole seed is pasted later in a chat', async () => {
    const turns = [...OPENING, user(sample.trim()), assistant('```\nopen'), ...LAST_ROUND];
    const { text } = await seedOf(turns);
    expect(text).toContain(sample.trim());
    expect(pinsIn([user(text)])).toEqual([]);
    expect(parseSeed(text).active.map((each) => each.text)).toEqual(
      turns.slice(1).map((turn) => mendFences(turn.text)),
    );
  });

  const lines = [
    ...sample.split('\n'),
    '### [User §2]',
    '[End of Carryover seed §2]',
    '\\[Now\\]',
    '~~~',
    '````',
    '---',
    '\\',
  ];
  const hostile = fc.array(fc.oneof(fc.constantFrom(...lines), fc.string()), { maxLength: 25, size: 'max' });

  it('comes back exactly from any seed that holds it', () => {
    const text = hostile.map((each) => mendFences(each.join('\n').trim())).filter(Boolean);
    const messages = fc.array(
      fc.record({ role: fc.constantFrom('user', 'assistant'), text }, { noNullPrototype: true }),
      { maxLength: 3 },
    );
    fc.assert(
      fc.property(messages, messages, text, text, (opening, active, summary, template) => {
        const content = {
          opening,
          pins: [{ role: 'user', text: `Pin\n${summary}` }],
          summary,
          missing: [],
          active,
        };
        expect(parseSeed(renderSeed(content, template, false))).toEqual({ ...content, message: '' });
      }),
      { seed: 4, numRuns: 1000 },
    );
  });

  it('spliced into a seed anywhere, still gives a seed within budget', async () => {
    await fc.assert(
      fc.asyncProperty(hostile, fc.nat(sample.length), fc.nat(200), async (inserted, at, removed) => {
        const text = sample.slice(0, at) + inserted.join('\n') + sample.slice(at + removed);
        expect(isSeed(text)).toBe(parseSeed(text) !== undefined);
        expect((await seedOf([user(text), ...LAST_ROUND], { budget: 900 })).tokens).toBeLessThanOrEqual(900);
      }),
      { seed: 5, numRuns: 500 },
    );
  });

  it.each([
    '[',
    '\\',
    '`',
    ' ',
    '\n',
    '#',
    '*',
    '$\n',
    '```a\n',
    '. ',
    'a.',
    '好',
    '[Carryover seed v1]\n',
    '### [User]\n',
    '[End of Carryover seed §7]\n',
  ])('ends on a huge run of %j', async (piece) => {
    const run = piece.repeat(200_000 / piece.length);
    const inSeed = sample
      .replace('[Carryover seed v1]', '\\[Carryover seed v1\\]')
      .replace('Show the sum.', () => run);
    const { tokens } = await seedOf([user(inSeed), assistant(`a${run}a`), user(`a${run}a`), assistant(run)]);
    expect(tokens).toBeLessThanOrEqual(2000);
  });
});

describe('a continued thread', () => {
  it('keeps its opening request, pins and rules through ten generations, and does not grow', async () => {
    const pins = [pin('The lease ends on 3 May.\n```\nclause 9')];
    const planted = [user(RULE, [{ kind: 'image', name: 'floor.png' }]), assistant('Noted.')];
    let seed = await seedOf(around(planted), { pins });
    for (let generation = 2; generation <= 10; generation++) {
      const thread = continued(seed, filler(5000, generation));
      seed = await seedOf(thread, { pins: generation % 2 ? pinsIn(thread) : [] });
      expect(seed.tokens).toBeLessThanOrEqual(2000);
      const once = [
        OPENING[0].text,
        pins[0].text,
        RULE,
        '- image floor.png',
        '[Carryover seed',
        '[Summary',
        'Standing rules',
      ];
      expect(once.map((text) => occurrences(seed.text, text))).toEqual(once.map(() => 1));
      expect(parseSeed(seed.text).opening).toEqual([{ role: 'user', text: OPENING[0].text }]);
    }
  });

  it('is the same seed again when nothing was added', async () => {
    const seed = await seedOf(around([]));
    expect((await seedOf([user(seed.text)])).text).toBe(seed.text);
  });

  it('makes the question under the seed a turn of its own', async () => {
    const { text } = await seedOf([user(`${sample}\nHow much salt?`), assistant('900 g.')]);
    expect(parseSeed(text)).toEqual({
      ...CONTENT,
      active: [
        ...CONTENT.active,
        { role: 'user', text: 'How much salt?' },
        { role: 'assistant', text: '900 g.' },
      ],
      message: '',
    });
  });

  it('is recognised when the site turned the seed into a card', async () => {
    const card = user('How much salt?', [{ kind: 'file', name: '', text: sample }]);
    expect((await seedOf([card])).text).toBe((await seedOf([user(`${sample}How much salt?`)])).text);
  });

  it('lets go of a carried pin only when told to', async () => {
    const thread = continued({ text: sample });
    const unpinned = pinsIn(thread).map((each) => each.id);
    expect(parseSeed((await seedOf(thread, { unpinned })).text).pins).toEqual([]);
  });

  it('hands the summariser the old summary apart from the turns', async () => {
    const summarise = vi.fn().mockResolvedValue('Merged.');
    await seedOf(continued({ text: sample }, filler(5000)), { summariser: { id: 'spy', summarise } });
    const [job] = summarise.mock.calls[0];
    expect(job.previous).toBe(CONTENT.summary);
    expect(job.turns[0].text).toBe('Show the sum.');
  });

  it('counts the images that it has no room to name', async () => {
    const images = (from) =>
      Array.from({ length: 30 }, (_, index) => ({ kind: 'image', name: `${from + index}.png` }));
    const first = await seedOf([user('Look.', images(0))]);
    const { missing } = parseSeed((await seedOf(continued(first, [user('More.', images(30))]))).text);
    expect([missing.length, missing[0], missing.at(-1)]).toEqual([
      9,
      '52 earlier images or files',
      'image 59.png',
    ]);
  });
});
