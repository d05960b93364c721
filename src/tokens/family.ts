export const FAMILIES = ['o200k', 'claude-older', 'claude-4.7', 'gemini'] as const;

/** Models that share a tokenizer. */
export type Family = (typeof FAMILIES)[number];

export type CountTokens = (text: string) => number;

/** Only o200k is public; every other family is estimated. */
export const isExact = (family: Family): boolean => family === 'o200k';
