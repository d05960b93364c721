import { all, isHiddenByMarkup, isRendered } from '../common/page/elements';

const SURFACE = '[data-app-shell-page-surface]';

/** The app shell keeps earlier pages mounted, turns and composer included, and hides them. */
function isOnActivePage(element: Element): boolean {
  if (isHiddenByMarkup(element) || element.closest('[data-app-shell-active-page="false"]')) return false;
  const surface = element.closest(SURFACE);
  return !surface || all(SURFACE).length === 1 || isRendered(surface);
}

/** The matches on the page that the user sees. */
export function shown(selector: string): HTMLElement[] {
  // Matches come in runs from one page, so one verdict serves all that share a parent.
  const verdicts = new Map<Element, boolean>();
  return all(selector).filter((element) => {
    const parent = element.parentElement ?? element;
    const verdict = verdicts.get(parent) ?? isOnActivePage(parent);
    verdicts.set(parent, verdict);
    return verdict;
  });
}

export const scroller = (): HTMLElement | null =>
  shown('[data-app-action-timeline-scroll], [data-scroll-root]').find(isOnActivePage) ?? null;

/** The shell's editor can mount before its form is marked, so the form is not asked for. */
export const composer = (): HTMLElement | null =>
  shown(
    '[data-composer-markdown][contenteditable="true"], #prompt-textarea[contenteditable="true"]',
  ).findLast((editor) => !editor.closest('[data-turn-key], [data-turn]')) ?? null;

export const composerFrame = (): HTMLElement | null => composer()?.closest('form') ?? null;
