import {
  BLANK,
  CASELESS,
  DIGIT,
  type EncodedText,
  LETTER,
  LOWER,
  MARK,
  NEWLINE,
  SYMBOL,
  UPPER,
  widthAt,
} from './characters';

const EITHER_CASE = CASELESS | MARK;
const SPACE = 0x20;
const APOSTROPHE = 0x27;
const SLASH = 0x2f;
const CONTRACTION = /^(?:[stmd]|re|ve|ll)/i;

/**
 * Where the piece that begins at `start` ends. Tokens never cross pieces.
 *
 * This is o200k's splitting pattern written out as a scanner: several times faster than the regular
 * expression, and with no backtracking stack for a long run to overflow.
 */
export function pieceEnd(text: EncodedText, start: number): number {
  const { bytes, classes } = text;
  const first = classes[start] as number;
  if (first & LETTER) return wordEnd(text, start);
  if (first === DIGIT) return digitsEnd(text, start);
  const next = start + widthAt(bytes, start);
  const second = classes[next] as number;
  if (first !== NEWLINE && second & LETTER) return wordEnd(text, next);
  if (first === SYMBOL || (bytes[start] === SPACE && second === SYMBOL)) return symbolsEnd(text, next);
  return whiteSpaceEnd(text, start);
}

export function skip(classes: Uint8Array, start: number, mask: number): number {
  let at = start;
  while ((classes[at] as number) & mask) at++;
  return at;
}

/** Capitals, then small letters, then perhaps a contraction. */
function wordEnd({ bytes, classes }: EncodedText, start: number): number {
  let end = skip(classes, start, UPPER | EITHER_CASE);
  if (classes[end] === LOWER) {
    end = skip(classes, end, LOWER | EITHER_CASE);
  } else {
    // With no small letter, the last caseless one stands in for it, and the capitals after it are left.
    let caselessEnd = end;
    while (caselessEnd > start && classes[caselessEnd - 1] === UPPER) caselessEnd--;
    if (caselessEnd > start) end = caselessEnd;
  }
  if (bytes[end] !== APOSTROPHE) return end;
  const contraction = CONTRACTION.exec(String.fromCharCode(bytes[end + 1] ?? 0, bytes[end + 2] ?? 0));
  return contraction ? end + 1 + contraction[0].length : end;
}

function digitsEnd({ bytes, classes }: EncodedText, start: number): number {
  let end = start;
  for (let digits = 0; digits < 3 && classes[end] === DIGIT; digits++) end += widthAt(bytes, end);
  return end;
}

function symbolsEnd({ bytes, classes }: EncodedText, start: number): number {
  let end = skip(classes, start, SYMBOL | MARK);
  while (classes[end] === NEWLINE || bytes[end] === SLASH) end++;
  return end;
}

/** Up to the run's last newline. Without one, all but the last blank, which goes with what follows. */
function whiteSpaceEnd({ bytes, classes, length }: EncodedText, start: number): number {
  let lastNewline = -1;
  let last = start;
  let end = start;
  for (; (classes[end] as number) & (BLANK | NEWLINE); end += widthAt(bytes, end)) {
    if (classes[end] === NEWLINE) lastNewline = end;
    last = end;
  }
  if (lastNewline >= 0) return lastNewline + 1;
  return end === length || last === start ? end : last;
}
