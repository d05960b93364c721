const EDGE_LETTERS = 48;
const EDGE_CHARACTERS = 600;

/** What is left of a text however a site escapes or renders it. */
export const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, '').toLowerCase();

/** Tells turns apart on a page that shows no ids, by how they begin and end. */
export const gistOf = (text: string): string =>
  lettersOf(text.slice(0, EDGE_CHARACTERS)).slice(0, EDGE_LETTERS) +
  lettersOf(text.slice(-EDGE_CHARACTERS)).slice(-EDGE_LETTERS);
