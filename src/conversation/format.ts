const FULL = new Intl.NumberFormat('en-GB');
const SHORT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });

/** 128,400 */
export const formatNumber = (value: number): string => FULL.format(Math.round(value));

/** 128k */
export const formatShort = (value: number): string => SHORT.format(Math.round(value)).replace('K', 'k');

/** "1 turn", "2,500 turns" */
export const formatCount = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

export const formatDate = (time: number): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
