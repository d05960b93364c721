import { byCodePoint } from './characters';

/** Characters that a tokenizer prices alike. The first match wins, and the last takes what is left. */
const PATTERNS = [
  /\p{ASCII}/u,
  /[äöüßÄÖÜ]/u,
  /[çğışĞİŞ]/u,
  /[\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u00ff]/u,
  /[\u1ea0-\u1ef9ơưđĐ]/u,
  /[\u0100-\u017f]/u,
  /\p{Script=Latin}/u,
  /[ыэё]/u,
  /[іїєґ]/u,
  /[ъђјљњћџ]/u,
  /[А-я]/u,
  /\p{Script=Cyrillic}/u,
  /[\u0621-\u064a]/u,
  /[\u3040-\u30ff]/u,
  ...[
    ...['Arabic', 'Han', 'Hangul', 'Devanagari', 'Greek', 'Hebrew', 'Thai', 'Bengali', 'Tamil', 'Telugu'],
    ...['Kannada', 'Malayalam', 'Gujarati', 'Gurmukhi', 'Sinhala', 'Myanmar', 'Khmer', 'Georgian'],
    ...['Armenian', 'Ethiopic', 'Tibetan', 'Lao'],
  ].map((script) => new RegExp(`\\p{Script=${script}}`, 'u')),
  /[\u0300-\u036f]/u,
  /[‘’“”]/u,
  /[\u2010-\u2027]/u,
  /[\u2500-\u259f]/u,
  /[\u3000-\u303f\uff00-\uffef]/u,
  /\u200d|\ufe0f/u,
  /\ufffd/u,
  /[\u2600-\u27bf]/u,
  /[\u{1f000}-\u{1faff}]/u,
  /[\u0080-\u07ff]/u,
  /[\u2000-\u2bff]/u,
  /[\u0800-\uffff]/u,
  /./su,
];

const LAST_LATIN = PATTERNS.findIndex((pattern) => pattern.source.includes('Latin'));

export const SCRIPT_COUNT = PATTERNS.length;

/** ASCII and the accented Latin letters come first. */
export const isLatin = (script: number): boolean => script <= LAST_LATIN;

const ordinalOf = byCodePoint((character) => 1 + PATTERNS.findIndex((pattern) => pattern.test(character)));

/** A number below `SCRIPT_COUNT`; 0 is ASCII. */
export const scriptOf = (codePoint: number): number => ordinalOf(codePoint) - 1;
