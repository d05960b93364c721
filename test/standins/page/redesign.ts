import { h, options as preact } from 'preact';
import { mutateAttribute, mutateClass, WRAPPER_STYLE, wrapsChildren } from '../mutation';
import { mutation } from './boot';

function renameClasses(rules: CSSRuleList): void {
  for (const rule of rules) {
    if (rule instanceof CSSStyleRule) {
      rule.selectorText = rule.selectorText.replace(
        /\.([\w-]+)/g,
        (_, name) => `.${mutateClass(mutation, name)}`,
      );
    }
    if (rule instanceof CSSGroupingRule) renameClasses(rule.cssRules);
  }
}

export function setAttribute(element: Element, name: string, value: string): void {
  const mutated = mutateAttribute(mutation, name, value);
  if (mutated !== null) element.setAttribute(name, mutated);
}

/** Mutates each element before it exists, so that no observer ever sees the original markup. */
export function applyRedesign(): void {
  if (mutation.kinds.length === 0) return;
  for (const sheet of document.styleSheets) renameClasses(sheet.cssRules);
  preact.vnode = ({ type, props: given }) => {
    const props = given as Record<string, unknown> & typeof given;
    if (typeof type !== 'string' || props.style === WRAPPER_STYLE) return;
    if (props.children && wrapsChildren(mutation, type, Object.keys(props), String(props.class))) {
      props.children = h('div', { style: WRAPPER_STYLE }, props.children);
    }
    for (const [name, value] of Object.entries(props)) {
      if (name === 'children' || !['string', 'number', 'boolean'].includes(typeof value)) continue;
      const mutated = mutateAttribute(mutation, name, String(value));
      if (mutated !== String(value)) props[name] = mutated ?? undefined;
    }
  };
}
