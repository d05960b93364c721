export interface Range {
  least: number;
  most: number;
}

/** Digits, perhaps in groups of three. "1,5" and "2.5" are fractions, not thousands. */
const WHOLE = /^(\d+|\d{1,3}([, .]\d{3})+)$/;

/** Null unless `typed` is a whole number within `range`. */
export function parseWhole(typed: string, { least, most }: Range): number | null {
  const text = typed.normalize('NFKC').trim();
  if (!WHOLE.test(text)) return null;
  const value = Number(text.replace(/\D/g, ''));
  return value >= least && value <= most ? value : null;
}
