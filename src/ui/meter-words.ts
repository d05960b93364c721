import type { Level } from '../budget/budget';
import { capitalise, formatCount, formatNumber, formatShort } from '../conversation/format';
import type { Meter } from '../messaging/view';

export const LEVEL_NAMES: Record<Level, string> = {
  ok: 'Plenty of room',
  warm: 'Filling up',
  full: 'Nearly full',
  over: 'Full',
};

/** A reason to act on the figure, or to doubt it. */
export interface Caveat {
  tone: 'error' | 'warning' | 'info';
  /** For the small meter. */
  brief: string;
  sentence: string;
}

export const certainty = (exact: boolean): string => (exact ? 'exact' : 'estimated');

function tokenQualifier(meter: Meter): string {
  if (!meter.whole) return 'at least ';
  return meter.exact || meter.tokens === 0 ? '' : 'about ';
}

/** The percentage is a guess when either the count or the window is. */
export const percentQualifier = (meter: Meter): string =>
  meter.projectUnread
    ? 'at least '
    : tokenQualifier(meter) || (meter.windowConfirmed || meter.tokens === 0 ? '' : 'about ');

/** Never promises room in a chat whose size is not known. */
export function headline(meter: Meter): string {
  const mayBeFuller = !meter.whole || (meter.projectUnread && meter.turns > 0);
  if (mayBeFuller && meter.level === 'ok') return 'Partly read';
  return meter.turns === 0 ? 'Nothing here yet' : LEVEL_NAMES[meter.level];
}

export const describeTokens = (meter: Meter): string =>
  capitalise(`${tokenQualifier(meter)}${formatNumber(meter.tokens)} of ${formatNumber(meter.room)} tokens`);

export function describeRoom(meter: Meter): string {
  const overhead = meter.overhead > 0 ? `; the site itself uses about ${formatShort(meter.overhead)}` : '';
  const cap = meter.capped ? ` Your cap is ${formatShort(meter.room)}.` : '';
  return `${meter.model} holds ${formatShort(meter.window)}${overhead}.${cap}`;
}

export const describeDraft = (meter: Meter): string =>
  `Your draft adds ${meter.exact ? '' : 'about '}${formatCount(meter.draftTokens, 'token')}.`;

export function draftShare({ draftTokens, room }: Meter): string {
  const percent = Math.floor((100 * draftTokens) / room);
  return percent < 1 ? `+${formatCount(draftTokens, 'token')}` : `+${percent}%`;
}

/** The most pressing comes first. */
export function caveatsOf(meter: Meter): Caveat[] {
  const caveats: (Caveat | false)[] = [
    meter.draftTokens > 0 &&
      !meter.draftFits && {
        tone: 'error',
        brief: 'Draft will not fit',
        sentence: `${describeDraft(meter)} It will not fit.`,
      },
    meter.level === 'over' &&
      (meter.capped && meter.tokens < meter.window - meter.overhead
        ? { tone: 'warning', brief: 'Past your cap', sentence: 'This chat is past the cap that you set.' }
        : {
            tone: 'error',
            brief: 'Early turns may be forgotten',
            sentence: 'Early turns may already be forgotten.',
          }),
    meter.stale && {
      tone: 'warning',
      brief: 'Out of date',
      sentence: 'The site is limiting requests, so this is the last figure known.',
    },
    !meter.whole && {
      tone: 'warning',
      brief: 'Partly read',
      sentence: 'Only part of this chat could be read. It may be fuller.',
    },
    meter.projectUnread && {
      tone: 'warning',
      brief: 'Project not counted',
      sentence: 'The size of this project’s knowledge could not be read, so there may be less room.',
    },
    !meter.windowConfirmed && {
      tone: 'info',
      brief: 'Limit unconfirmed',
      sentence: 'This model’s limit is unconfirmed.',
    },
  ];
  return caveats.filter((caveat) => caveat !== false);
}

/** Makes an element the meter, for assistive technology. */
export const meterAttributes = (meter: Meter) =>
  ({
    role: 'meter',
    'aria-label': 'How full this chat is',
    'aria-valuemin': 0,
    'aria-valuenow': meter.tokens,
    'aria-valuemax': meter.room,
    'aria-valuetext': [
      capitalise(`${percentQualifier(meter)}${meter.percent}% full.`),
      `${describeTokens(meter)}.`,
      ...caveatsOf(meter).map((caveat) => caveat.sentence),
    ].join(' '),
  }) as const;
