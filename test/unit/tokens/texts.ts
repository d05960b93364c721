import fc from 'fast-check';

const WHITE_SPACE = [
  ...' \t\n\r\v\f\u0085\u00a0\u1680\u2003\u2028\u2029\u202f\u205f\u3000\ufeff\u200b',
  '\r\n',
];
const CONTRACTIONS = [
  "'s",
  "'S",
  "'t",
  "'re",
  "'rE",
  "'VE",
  "'m",
  "'ll",
  "'Ll",
  "'d",
  "'l",
  "'r",
  "'",
  '’s',
  "'ſ",
];
const LETTERS = [
  ...'aZéÉßǅʰ中あ한ыЫبשकก𝐀𝐚𠀀',
  '\u0301',
  '\u093f',
  'the',
  'The',
  'HTTP',
  'camelCase',
  'ization',
];
const NUMBERS = [...'07²½٣Ⅷ𝟘', '12345'];
const SYMBOLS = [
  ...'/.,-_*#`{}$\\€—。\0',
  '//',
  '😀',
  '👩‍👩‍👧',
  '🇬🇧',
  '❤️',
  '\ud83d',
  '\ude00',
  '<|endoftext|>',
];

/** One of each thing that the splitting pattern treats in its own way. */
export const ATOMS = [...WHITE_SPACE, ...CONTRACTIONS, ...LETTERS, ...NUMBERS, ...SYMBOLS];

export const awkwardText = fc.string({ unit: fc.constantFrom(...ATOMS), maxLength: 40, size: 'max' });

/** Neighbouring code points from anywhere in Unicode, so mostly of one script, with spaces between. */
export const anyScript = fc
  .tuple(
    fc.oneof(fc.nat(0x3000), fc.nat(0x1ffff), fc.nat(0x10ff00)),
    fc.array(fc.nat(100), { maxLength: 60, size: 'max' }),
  )
  .map(([base, steps]) =>
    steps.map((step) => (step > 88 ? ' ' : String.fromCodePoint(base + step))).join(''),
  );
