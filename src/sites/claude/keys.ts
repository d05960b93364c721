/** On the merged page, a first reply's row is keyed by its prompt's uuid and this. */
export const HUB_REPLY = '-hub-reply';

/**
 * Ours, in place of that key while an earlier version is on screen. The key alone cannot choose a branch,
 * as a regenerated reply may share it.
 */
export const FIRST_REPLY = '-first-reply';
