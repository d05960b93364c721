/** 128,400. Starting `Intl` for this would cost every chat page a millisecond or two. */
export const formatNumber = (value: number): string =>
  String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');

/** 128k */
export const formatShort = (value: number): string =>
  Math.round(value)
    .toLocaleString('en-US', { notation: 'compact', maximumSignificantDigits: 3 })
    .replace('K', 'k');

/** "1 turn", "2,500 turns" */
export const formatCount = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

export const formatDate = (time: number): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
