const HIDDEN_BY_MARKUP = '[hidden], [style*="display: none"], [style*="display:none"]';

const BLOCK =
  /^(P|DIV|SECTION|ARTICLE|FIGURE|DETAILS|SUMMARY|H[1-6]|HR|PRE|BLOCKQUOTE|[UOD]L|LI|D[TD]|TABLE|T(HEAD|BODY|FOOT|[RHD]))$/;

export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

export const isBlock = (node: Node | null): boolean => node !== null && BLOCK.test(node.nodeName);

export const all = (selector: string, root: ParentNode = document): HTMLElement[] =>
  Array.from(root.querySelectorAll<HTMLElement>(selector));

/** Reads attributes alone, so it is free to ask after every mutation. */
export const isHiddenByMarkup = (element: Element): boolean => element.closest(HIDDEN_BY_MARKUP) !== null;

/** Also obeys style sheets. It brings styles up to date, so ask it of few elements and seldom. */
export function isRendered(element: Element): boolean {
  for (let box: Element | null = element; box; box = box.parentElement) {
    if (box.hasAttribute('hidden') || getComputedStyle(box).display === 'none') return false;
  }
  return true;
}

/** Clipped away or moved off the screen, so that only a screen reader announces it. */
export function isForScreenReaders(element: Element): boolean {
  if (element.closest('.sr-only, .cdk-visually-hidden')) return true;
  const { clip, clipPath, visibility } = getComputedStyle(element);
  const inline = element.getAttribute('style') ?? '';
  return (
    visibility === 'hidden' ||
    clip.startsWith('rect') ||
    clipPath === 'inset(50%)' ||
    /(^|[ ;])((width|height): ?[01]px|left: ?-\d{4}|opacity: ?0(;|$))/.test(inline)
  );
}

export const follows = (element: Element, earlier: Element): boolean =>
  (earlier.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;

export const ifEnabled = (button: HTMLElement | null | undefined): HTMLElement | null =>
  button && !button.closest('[disabled], [aria-disabled="true"]') ? button : null;

/** The words in a small element, with a space between those that only styling keeps apart. */
export function wordsOf(element: Element): string {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const words: string[] = [];
  while (walker.nextNode()) words.push(walker.currentNode.nodeValue ?? '');
  return words.join(' ').replace(/\s+/g, ' ').trim();
}

export const labelOf = (control: Element): string => control.getAttribute('aria-label') ?? wordsOf(control);

/** The elements, given in document order, that lie inside none of the others. */
export function outermost<T extends Element>(elements: T[]): T[] {
  const kept: T[] = [];
  for (const element of elements) if (!kept.at(-1)?.contains(element)) kept.push(element);
  return kept;
}
