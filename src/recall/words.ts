import { stemmer } from 'stemmer';

/** Korean has spaces, but joins particles to its words. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ーｰﾞﾟ\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]`;
/** A word, or several joined as in a name or a path. The bounds keep a pasted blob from being one token. */
const TOKEN = new RegExp(
  String.raw`(?:[${UNSPACED}]\p{M}?){1,200}|${LETTER}{1,80}(?:[_.\/\\\-]{1,2}${LETTER}{1,80}){0,15}`,
  'gv',
);
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const HAN = /\p{sc=Han}/u;
const PLAIN = /^[A-Z]?[a-z]+$/;
const ACCENT = /[\u0300-\u036f]/g;
const PATH_STEP = /[./\\]+/;
const JOINER = /[_\-./\\]+/g;
const HUMP =
  /[_-]+|(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L}{2})(?=\d)|(?<=\d)(?=\p{L})/u;

/** More, and it is a hash or encoded data, whose pieces would only swell the index. */
const MOST_HUMPS = 9;

const STOP_WORDS = new Set(
  `a about an and any are as at be been being but by can could d did do does doing for from had has have he
  her hers him his how i if in into is it its ll m me my of on or our re s she should so some t than that the
  their them then there these they this those to us ve was we were what when where which who whom why will with
  would you your`.split(/\s+/),
);

/** Irregular forms, which the stemmer does not know: a question asks "did I buy", and its answer says "bought". */
const BASE_FORMS = new Map(
  `become/became begin/began/begun break/broke/broken bring/brought build/built buy/bought catch/caught
  child/children choose/chose/chosen come/came draw/drew/drawn drink/drank drive/drove/driven eat/ate/eaten
  fall/fell/fallen feel/felt find/found fly/flew/flown forget/forgot/forgotten get/got/gotten give/gave/given
  go/went/gone grow/grew/grown hear/heard hide/hid/hidden hold/held keep/kept know/knew/known lead/led
  learn/learnt lose/lost make/made mean/meant meet/met pay/paid run/ran say/said see/saw/seen sell/sold
  send/sent sing/sang/sung sleep/slept speak/spoke/spoken spend/spent take/took/taken teach/taught tell/told
  think/thought throw/threw/thrown understand/understood wear/wore/worn write/wrote/written`
    .split(/\s+/)
    .map((forms) => forms.split('/'))
    .flatMap(([base, ...others]) => others.map((form) => [form, base] as const)),
);

export const isStopWord = (word: string): boolean => STOP_WORDS.has(word);

export const isUnspaced = (token: string): boolean => IS_UNSPACED.test(token);

export const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];

export const locateTokens = (text: string): Iterable<RegExpExecArray> => text.matchAll(TOKEN);

const fold = (word: string): string => word.normalize('NFKD').replace(ACCENT, '').toLowerCase();

/** Overlapping pairs need no dictionary, and match however a query is cut. A Han character is a word too. */
function pairsOf(run: string): string[] {
  const characters = [...run.normalize('NFKC')];
  if (characters.length === 1) return characters;
  const pairs = characters.slice(1).map((character, index) => characters[index] + character);
  return pairs.concat(characters.filter((character) => HAN.test(character)));
}

/**
 * The words by which a token is found, the whole of it first. `src/getUser.ts` gives `srcgetuserts`, `src`,
 * `getuser`, `get`, `user` and `ts`, so `get_user` finds it too.
 */
export function wordsOf(token: string): string[] {
  if (PLAIN.test(token)) return [token.toLowerCase()];
  if (isUnspaced(token)) return pairsOf(token);
  const pieces = token.split(PATH_STEP).flatMap((step) => {
    const humps = step.split(HUMP);
    return humps.length > MOST_HUMPS ? [step] : [step, ...humps];
  });
  // Without their dots, 1.12 and 11.2 would be one word.
  const whole = /^[\d.]+$/.test(token) ? token : token.replace(JOINER, '');
  return [...new Set([whole, ...pieces.map((piece) => piece.replace(JOINER, ''))].map(fold))].filter(Boolean);
}

/** What the index holds for a word: its English stem, or the word itself. */
export const termOf = (word: string): string =>
  /^[a-z]+$/.test(word) ? stemmer(BASE_FORMS.get(word) ?? word) : word;
