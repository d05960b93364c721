/** The classes of character that o200k's pattern tells apart, one bit each so that sets of them are masks. */
export const UPPER = 1;
export const LOWER = 2;
/** A letter with no case, as in most scripts of Asia. */
export const CASELESS = 4;
export const MARK = 8;
export const DIGIT = 16;
export const NEWLINE = 32;
/** Any white space that is no newline. */
export const BLANK = 64;
export const SYMBOL = 128;

export const LETTER = UPPER | LOWER | CASELESS | MARK;

const PATTERNS: [number, RegExp][] = [
  [UPPER, /[\p{Lu}\p{Lt}]/u],
  [LOWER, /\p{Ll}/u],
  [CASELESS, /[\p{Lm}\p{Lo}]/u],
  [MARK, /\p{M}/u],
  [DIGIT, /\p{N}/u],
  [NEWLINE, /[\r\n]/],
  [BLANK, /\s/],
];

/** Remembers a small, positive fact about each character of the first two planes when it is first met. */
export function byCodePoint(describe: (character: string) => number): (codePoint: number) => number {
  const known = new Uint8Array(0x20000);
  return (codePoint) => {
    if (codePoint >= known.length) return describe(String.fromCodePoint(codePoint));
    known[codePoint] ||= describe(String.fromCodePoint(codePoint));
    return known[codePoint] as number;
  };
}

const classOf = byCodePoint(
  (character) => PATTERNS.find(([, pattern]) => pattern.test(character))?.[0] ?? SYMBOL,
);
const ASCII_CLASSES = Uint8Array.from({ length: 0x80 }, (_, codePoint) => classOf(codePoint));

/** The length of the UTF-8 sequence that begins at `at`. */
export function widthAt(bytes: Uint8Array, at: number): number {
  const lead = bytes[at] as number;
  return lead < 0x80 ? 1 : Math.clz32(~lead << 24);
}

export function codePointAt(bytes: Uint8Array, at: number): number {
  const width = widthAt(bytes, at);
  let codePoint = (bytes[at] as number) & (0xff >> width);
  for (let next = at + 1; next < at + width; next++) {
    codePoint = (codePoint << 6) | ((bytes[next] as number) & 0x3f);
  }
  return codePoint;
}

/** A text as UTF-8. Both arrays run past `length`, and hold a zero there, at which every scan stops. */
export interface EncodedText {
  bytes: Uint8Array;
  /** For each byte, the class of the character that it is part of. */
  classes: Uint8Array;
  length: number;
}

const allocate = (size: number): EncodedText => ({
  bytes: new Uint8Array(size),
  classes: new Uint8Array(size),
  length: 0,
});

const encoder = new TextEncoder();
const reused = allocate(1 << 17);

/** The result is good until the next call. A long text gets arrays of its own, so that none stays large. */
export function encode(text: string): EncodedText {
  const size = 3 * text.length + 1;
  const encoded = size <= reused.bytes.length ? reused : allocate(size);
  const { bytes, classes } = encoded;
  const length = encoder.encodeInto(text, bytes).written;
  for (let at = 0; at < length; ) {
    const byte = bytes[at] as number;
    if (byte < 0x80) {
      classes[at++] = ASCII_CLASSES[byte] as number;
    } else {
      const found = classOf(codePointAt(bytes, at));
      for (const end = at + widthAt(bytes, at); at < end; at++) classes[at] = found;
    }
  }
  bytes[length] = 0;
  classes[length] = 0;
  encoded.length = length;
  return encoded;
}
