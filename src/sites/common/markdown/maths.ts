/** KaTeX's drawing of a formula: nested spans, hidden from screen readers, with no MathML beside them. */
const isDrawingAlone = (element: Element): boolean =>
  element.getAttribute('aria-hidden') === 'true' &&
  element.matches('span > span:only-child') &&
  element.querySelector(':scope > span > span[style*="height"]:empty') !== null;

/** The TeX source between dollar signs, if `element` is a formula. */
export function formulaOf(element: Element): string | null {
  // Glyphs in drawing order are not the formula, and must not pass for it.
  if (isDrawingAlone(element))
    return `[formula drawn as: ${element.textContent?.replace(/[\s\u200b]+/g, '')}]`;
  const source = element.getAttribute('data-math');
  if (source === null && element.localName !== 'math') return null;
  const tex = (source ?? (element.querySelector('annotation') ?? element).textContent ?? '').trim();
  return element.matches('div, .math-block, [display="block"]') ? `\n\n$$\n${tex}\n$$\n\n` : `$${tex}$`;
}
