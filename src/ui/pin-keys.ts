/** Tabbing to the pin button would lose the selection on the way, so it has keys of its own. */
export const PIN_KEYS = 'Alt+Shift+M';
