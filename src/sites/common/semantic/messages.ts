import { all, isForScreenReaders, isRendered, outermost, wordsOf } from '../page/elements';

/** An element that looks like one message. */
export interface Candidate {
  element: HTMLElement;
  /** The heading that tells a screen reader who speaks. */
  heading: Element | null;
}

export const EDITOR = '[contenteditable="true"]';
export const ACTION_BAR = '[role="group"], [role="toolbar"]';
export const OUTSIDE_THE_CHAT =
  'nav, aside, header, [role="navigation"], [role="complementary"], [role="banner"], [role="dialog"], [role="menu"]';

const LEVELS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];
const SPEAKER = /^([^:：]{1,40})[:：]/;

const inChat = (selector: string): HTMLElement[] =>
  all(selector).filter((element) => !element.closest(OUTSIDE_THE_CHAT));

/** "Claude responded" of "Claude responded: Here is…". */
export function speakerOf({ heading }: Candidate): string | null {
  const words = heading && wordsOf(heading);
  return words && (SPEAKER.exec(words)?.[1] ?? words).trim();
}

const isSpeakerHeading = (heading: Element): boolean =>
  SPEAKER.test(wordsOf(heading)) || isForScreenReaders(heading);

function opensWith(box: Element, heading: Element): boolean {
  const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  while (walker.nextNode())
    if (walker.currentNode.nodeValue?.trim()) return heading.contains(walker.currentNode);
  return false;
}

/** Maps each marker to its largest ancestor that holds no other marker and no composer. */
export function territoriesOf(markers: HTMLElement[]): HTMLElement[] {
  const held = new Map<Element, number>();
  for (const marker of [...markers, ...all(EDITOR).slice(-1)]) {
    for (let box: Element | null = marker; box; box = box.parentElement) {
      const count = (held.get(box) ?? 0) + 1;
      held.set(box, count);
      if (count > 2) break;
    }
  }
  return markers.map((marker) => {
    let box = marker;
    while (box.parentElement && held.get(box.parentElement) === 1) box = box.parentElement;
    return box;
  });
}

function byArticles(): Candidate[] {
  return outermost(inChat('article, [role="article"]')).map((element) => {
    const heading = element.querySelector(LEVELS.join());
    return {
      element,
      heading: heading && opensWith(element, heading) && isSpeakerHeading(heading) ? heading : null,
    };
  });
}

function byHeadings(level: string): Candidate[] {
  const headings = new Map<HTMLElement, Element>();
  for (const heading of inChat(level)) {
    let box = heading.parentElement;
    // A wrapper holds the heading and nothing else.
    while (box?.children.length === 1 && box.parentElement) box = box.parentElement;
    const isMessage =
      box && !box.querySelector(EDITOR) && opensWith(box, heading) && isSpeakerHeading(heading);
    if (box && isMessage) headings.set(box, heading);
  }
  return outermost([...headings.keys()]).map((element) => ({
    element,
    heading: headings.get(element) ?? null,
  }));
}

function byActionBars(): Candidate[] {
  const bars = inChat(ACTION_BAR).filter(
    (bar) =>
      bar.querySelector('button') && !bar.querySelector('pre, code, p') && !bar.closest('form, fieldset'),
  );
  const boxes = territoriesOf(outermost(bars));
  // A message whose bar is not drawn yet would be left out with no trace.
  const hasGap = boxes.some((box) => {
    const next = box.nextElementSibling;
    return next && !next.querySelector(`${ACTION_BAR}, ${EDITOR}`) && next.querySelector('p, pre, li');
  });
  const leavesOutFirst = boxes[0]?.previousElementSibling?.querySelector('p, pre, li');
  return hasGap || leavesOutFirst ? [] : boxes.map((element) => ({ element, heading: null }));
}

/** Each way of cutting the page into messages, the surest first. */
export function* cuts(): Generator<Candidate[]> {
  const ways = [byArticles, ...LEVELS.map((level) => () => byHeadings(level)), byActionBars];
  for (const way of ways) {
    const parents = new Map<Element | null, boolean>();
    yield way().filter(({ element: { parentElement: parent } }) => {
      if (!parents.has(parent)) parents.set(parent, parent !== null && isRendered(parent));
      return parents.get(parent);
    });
  }
}
