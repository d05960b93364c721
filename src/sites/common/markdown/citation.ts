const LONGEST_SOURCE_NAME = 60;

/**
 * A citation by its shape alone: a short outward link in a box of its own, after a paragraph's last
 * sentence. A link that the model wrote is not boxed, and stands in a sentence.
 */
export function isCitation(element: Element): boolean {
  if (element.nodeName !== 'SPAN' || element.nextSibling?.textContent?.trim()) return false;
  const link = element.firstElementChild && element.querySelector('span > a[target]:only-child');
  const name = link?.textContent?.trim();
  return (
    name !== undefined &&
    name.length <= LONGEST_SOURCE_NAME &&
    name === element.textContent?.trim() &&
    /[.!?。]$/.test(element.previousSibling?.textContent?.trimEnd() ?? '')
  );
}
