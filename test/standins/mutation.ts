import { translate } from './labels';
import { hash } from './random';

export const MUTATION_KINDS = ['classes', 'attributes', 'wrappers', 'labels'] as const;

/** A seeded redesign: classes renamed, ids and data attributes removed, wrappers added, labels translated. */
export interface Mutation {
  seed: number;
  kinds: readonly (typeof MUTATION_KINDS)[number][];
  /** The share of class and attribute names that change. All of them, unless given. */
  share?: number;
}

const LABEL_ATTRIBUTES = new Set(['aria-label', 'placeholder', 'data-placeholder', 'title']);
const LABEL_ELEMENTS = 'button, .sr-only, .cdk-visually-hidden';
const WRAPPABLE = new Set(['div', 'section', 'article', 'main', 'form', 'fieldset']);
export const WRAPPER_STYLE = 'display:contents';

const chosen = (mutation: Mutation, name: string, share = mutation.share ?? 1) =>
  hash(`${mutation.seed}?${name}`) / 2 ** 32 < share;

export function mutateClass(mutation: Mutation, name: string): string {
  const renamed = mutation.kinds.includes('classes') && chosen(mutation, name);
  return renamed ? `x${hash(`${mutation.seed}.${name}`).toString(36)}` : name;
}

/** The attribute's new value, or null if it goes. */
export function mutateAttribute(mutation: Mutation, name: string, value: string): string | null {
  if (name === 'class') return value.replace(/\S+/g, (token) => mutateClass(mutation, token));
  const isHook = name === 'id' || name.startsWith('data-');
  if (isHook && mutation.kinds.includes('attributes') && chosen(mutation, name)) return null;
  return LABEL_ATTRIBUTES.has(name) && mutation.kinds.includes('labels') ? translate(value) : value;
}

/** Elements of one kind are all wrapped or all left, as by a change to one component. */
export function wrapsChildren(mutation: Mutation, tag: string, attributeNames: string[], classes: string) {
  if (!mutation.kinds.includes('wrappers') || !WRAPPABLE.has(tag)) return false;
  return chosen(mutation, `${tag} ${attributeNames} ${classes}`, 0.5);
}

export function mutateAttributes(mutation: Mutation, element: Element): void {
  for (const { name, value } of [...element.attributes]) {
    const mutated = mutateAttribute(mutation, name, value);
    if (mutated === null) element.removeAttribute(name);
    else if (mutated !== value) element.setAttribute(name, mutated);
  }
}

/** Redesigns everything under `root` in place. Works on any DOM, such as a recorded page. */
export function mutateTree(mutation: Mutation, root: ParentNode): void {
  for (const element of [...root.querySelectorAll('*')].reverse()) {
    if (mutation.kinds.includes('labels') && element.closest(LABEL_ELEMENTS)) {
      for (const node of element.childNodes) {
        if (node.nodeType === node.TEXT_NODE) node.textContent = translate(node.textContent ?? '');
      }
    }
    const classes = element.getAttribute('class') ?? '';
    const wraps = wrapsChildren(mutation, element.localName, element.getAttributeNames(), classes);
    if (wraps && element.firstChild && !element.closest('[contenteditable]')) {
      const wrapper = element.ownerDocument.createElement('div');
      wrapper.setAttribute('style', WRAPPER_STYLE);
      while (element.firstChild) wrapper.append(element.firstChild);
      element.append(wrapper);
    }
    mutateAttributes(mutation, element);
  }
}
