import * as v from 'valibot';
import { queryValue, UUID } from '../common/page/address';
import { all, isHiddenByMarkup } from '../common/page/elements';
import type { Place } from '../site';
import { turns } from './turns';

const PATH = new RegExp(`^/(?:new|chat/(?<id>${UUID})|project/(?<project>${UUID}))?/?$`, 'i');
const Stored = v.pipe(v.string(), v.parseJson(), v.object({ uuid: v.pipe(v.string(), v.uuid()) }));

/** The legacy page keeps an incognito chat's id out of the address. */
function storedIncognitoId(): string | null {
  const stored = v.safeParse(Stored, sessionStorage.getItem('incognito_temporary_conversation_uuid'));
  return stored.success ? stored.output.uuid : null;
}

/** What the address and the page say: true for incognito, which has no sidebar. */
export function incognitoSigns(): boolean[] {
  const has = (selector: string): boolean => all(selector).some((element) => !isHiddenByMarkup(element));
  const isOn = has('button[aria-label="Exit incognito"]');
  const isOff = has('button[aria-label="Use incognito"], [data-testid="sidebar"]');
  return [queryValue('incognito') !== null, ...(isOn ? [true] : []), ...(isOff ? [false] : [])];
}

export function locate(): Place {
  const path = PATH.exec(location.pathname);
  const { id = null, project = null } = path?.groups ?? {};
  const temporary = incognitoSigns().includes(true);
  const place = { threadId: id, temporary, container: project ?? queryValue('project'), profile: null };
  if (!path) return { ...place, kind: 'other' };
  if (id) return { ...place, kind: 'thread' };
  // Until a message is on the page, the stored id may be an earlier chat's.
  if (temporary && turns().length > 0) return { ...place, kind: 'thread', threadId: storedIncognitoId() };
  return { ...place, kind: 'new' };
}
