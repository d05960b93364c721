/** The TeX source between dollar signs, if `element` is a formula. */
export function formulaOf(element: Element): string | null {
  const source = element.getAttribute('data-math');
  if (source === null && element.localName !== 'math' && !element.classList.contains('katex')) return null;
  const tex = (source ?? (element.querySelector('annotation') ?? element).textContent ?? '').trim();
  const isDisplayed =
    element.matches('div, [display="block"], .katex-display > *') ||
    element.querySelector('[display="block"]') !== null;
  return isDisplayed ? `\n\n$$\n${tex}\n$$\n\n` : `$${tex}$`;
}
