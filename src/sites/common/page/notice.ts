import type { MountedTurn, Refusal } from '../../site';
import { follows, isForScreenReaders, isRendered, wordsOf } from './elements';
import { limitNamedBy } from './wording';

export interface NoticeSearch {
  /** Elements that may be a notice, in document order. None lies in a message's own text. */
  candidates: Element[];
  /** Those that mark an error whatever they say. */
  errors: string;
  turns(): MountedTurn[];
  scroller(): Element | null;
  sendStatus: number | null;
  /** What a 413 means on this site. */
  tooLarge: Refusal['kind'];
  /** What a notice's markup says, where its words are not known. */
  kindByMarkup?(notice: Element): Refusal['kind'] | null;
}

/** The send's status decides where there is one; then the notice's words; then its markup. */
export function findRefusal(search: NoticeSearch): Refusal | null {
  const { sendStatus } = search;
  const notices = search.candidates.flatMap((element): Refusal[] => {
    const words = wordsOf(element);
    const kind =
      words &&
      (limitNamedBy(words) ?? search.kindByMarkup?.(element) ?? (element.matches(search.errors) && 'other'));
    return kind ? [{ kind, element }] : [];
  });
  if (notices.length === 0 && sendStatus !== 413) return null;

  const prompt = search.turns().findLast((turn) => turn.role === 'user')?.element;
  const isOld = (element: Element): boolean =>
    prompt !== undefined &&
    follows(prompt, element) &&
    !element.contains(prompt) &&
    (search.scroller()?.contains(element) ?? true);
  const current = notices.filter(
    ({ element }) => !isOld(element) && !isForScreenReaders(element) && isRendered(element),
  );
  const notice = current.findLast(({ kind }) => kind !== 'other') ?? current.at(-1);
  const isAboutLength = notice?.kind === 'thread-full' || notice?.kind === 'message-too-long';

  if (sendStatus === 413 && !isAboutLength) {
    return { kind: search.tooLarge, element: notice?.element ?? prompt ?? document.body };
  }
  if (notice && sendStatus === 429 && isAboutLength) return { ...notice, kind: 'usage' };
  if (notice && sendStatus !== null && sendStatus >= 500) return { ...notice, kind: 'other' };
  return notice ?? null;
}
