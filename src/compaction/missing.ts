const UNREAD = 'some turns, which could not be read';
const MORE = /^(\d+) earlier images or files$/;
const MOST_NAMED = 8;

/** What could not travel, as a list that stays short however many generations add to it. */
export function listMissing(items: string[], partial: boolean): string[] {
  const named = items.filter((item) => item !== UNREAD && !MORE.test(item));
  const unnamed = items.reduce(
    (sum, item) => sum + Number(MORE.exec(item)?.[1] ?? 0),
    Math.max(0, named.length - MOST_NAMED),
  );
  return [
    ...(partial || items.includes(UNREAD) ? [UNREAD] : []),
    ...(unnamed > 0 ? [`${unnamed} earlier images or files`] : []),
    ...named.slice(-MOST_NAMED),
  ];
}
