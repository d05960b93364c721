import { queryValue, UUID } from '../common/page/address';
import { labelOf } from '../common/page/elements';
import type { Place } from '../site';
import { shown } from './surface';
import { turns } from './turns';

const PATH = /^(?:\/g\/(?<container>g-p-[0-9a-f]{32}|g-[0-9a-z]+)[^/]*)?(?<rest>\/.*)?$/i;
const THREAD = new RegExp(`^/c/(?:(?<id>${UUID})|(?:local-chatgpt|WEB)(?::|%3A)[^/]+)/?$`, 'i');

export const TEMPORARY_WORDS = /tempor[aáäe]|tijdelijk|tymczasow|временн|geçici|一時|临时|臨時|暫存|임시/i;

const TURN_OFF = /turn off|deaktivier|ausschalten|d[eé]sa(c)?tiv|disattiv/i;
const TURN_ON = /turn on|aktivier|einschalten|\ba[ct]?tiv/i;

/** What the address and the page's own switch say: true for a temporary chat. */
export function temporarySigns(): boolean[] {
  const signs = [queryValue('temporary-chat') === 'true'];
  for (const control of shown(
    'button[aria-label*="empor" i], button[aria-pressed]:not([data-testid*="turn"])',
  )) {
    const label = labelOf(control);
    if (!TEMPORARY_WORDS.test(label) || control.closest('nav, [role="dialog"]')) continue;
    const pressed = control.getAttribute('aria-pressed') ?? control.getAttribute('aria-checked');
    if (pressed) signs.push(pressed === 'true');
    if (TURN_OFF.test(label)) signs.push(true);
    else if (TURN_ON.test(label)) signs.push(false);
  }
  return signs;
}

export function locate(): Place {
  const { container = null, rest = '/' } = PATH.exec(location.pathname)?.groups ?? {};
  const temporary = temporarySigns().includes(true);
  const place = { threadId: null, temporary, container, profile: null };
  const thread = THREAD.exec(rest);
  if (thread) return { ...place, kind: 'thread', threadId: thread.groups?.id ?? null };
  if (rest !== '/' && !(container && /^\/project\/?$/.test(rest))) return { ...place, kind: 'other' };
  // A temporary chat may keep this address. An id in the markup could be the previous chat's, so none is taken.
  return { ...place, kind: temporary && turns().length > 0 ? 'thread' : 'new' };
}
