const EDGE = String.raw`(?:^|[\s"'“‘(,;:¿¡«،-])`;
export const STOP = String.raw`(?=$|[\s"\x27”’).,;:!?»،؟।])`;

/**
 * Matches phrases that show what a sentence does. `words` match whole; `marks` match anywhere, for scripts
 * that join words or endings. Cues only add weight: a sentence with none, or in a language that has none,
 * is still kept for its names, values and rare words.
 */
export function cue(words: string[], marks?: string): RegExp {
  const whole = `${EDGE}(?:${words.join('|').replaceAll("'", "['’]?")})${STOP}`;
  return new RegExp(marks ? `${whole}|${marks}` : whole, 'i');
}

/** Where a command can begin. */
export const CLAUSE =
  '(?<=^|^[-*] |[,;:،–—] |(?:^| )(?:please|pl[sz]|also|bitte|por favor) |(?:^|, )(?:and|so|just) |^but )';
