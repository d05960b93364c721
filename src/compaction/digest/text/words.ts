const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`[[\p{L}\p{N}\p{M}_]--[${UNSPACED}]]`;
const TOKEN = new RegExp(`[${UNSPACED}]+|${LETTER}+(?:[.\\/\\-]${LETTER}+)*`, 'gv');
const ASCII_TOKEN = /\w+(?:[./-]\w+)*/g;
/** Curly quotes, dashes, arrows and emoji are common in English, and need not take the slower pattern. */
const LETTER_BEYOND_ASCII = /[\u00aa-\u1fff\u2c00-\ud83b\ud840-\udbff\uf900-\ufdff\ufe70-\uffdc]/;
const ANY_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');

/** Made on first use: it takes milliseconds to load, and most chats do not need it. */
let segmenter: Intl.Segmenter | undefined;

/** Only scripts written without spaces go through the segmenter, once for each text: it is slow. */
export function splitWords(text: string): string[] {
  if (!LETTER_BEYOND_ASCII.test(text)) return text.match(ASCII_TOKEN) ?? [];
  if (!ANY_UNSPACED.test(text)) return text.match(TOKEN) ?? [];
  segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' });
  const segments = segmenter.segment(text);
  const words: string[] = [];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token.length === 1 || !ANY_UNSPACED.test(token)) {
      words.push(token);
      continue;
    }
    for (let at = index, end = index + token.length; at < end; ) {
      const found = segments.containing(at);
      const next = found ? Math.min(end, found.index + found.segment.length) : end;
      words.push(text.slice(at, next));
      at = next;
    }
  }
  return words;
}
