const UNREAD = 'some turns, which could not be read';
const MORE = /^(\d+) earlier images or files$/;
const MOST_NAMED = { seed: 8, note: 3 };

/** What could not travel, as a list that stays short however many generations add to it. */
export function listMissing(items: string[], partial: boolean, most = MOST_NAMED.seed): string[] {
  const named = items.filter((item) => item !== UNREAD && !MORE.test(item));
  const unnamed = items.reduce(
    (sum, item) => sum + Number(MORE.exec(item)?.[1] ?? 0),
    Math.max(0, named.length - most),
  );
  return [
    ...(partial || items.includes(UNREAD) ? [UNREAD] : []),
    ...(unnamed > 0 ? [`${unnamed} earlier images or files`] : []),
    ...named.slice(-most),
  ];
}

/** The same for the user, short enough for a notice. */
export function noteOnMissing(items: string[], partial: boolean): string[] {
  const listed = listMissing(items, partial, MOST_NAMED.note);
  if (listed.length === 0) return [];
  const advice = listed.some((item) => item !== UNREAD) ? ' Attach again any that still matter.' : '';
  return [`Not carried over: ${listed.join('; ')}.${advice}`];
}
