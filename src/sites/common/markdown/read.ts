import { isBlock, isElement } from '../page/elements';
import { breathe } from './breathe';
import { isCitation } from './citation';
import { fencedCode, isBareCodeBlock, languageOnHeader } from './code';
import { convert, MARKER } from './convert';
import { Copy, finished } from './copy';
import { formulaOf } from './maths';

/** How one site draws a message. */
export interface Markup {
  /** Citations and interface text, beyond what their roles give away. */
  omit: string;
  /** Code blocks that are not a `pre`. */
  code?: string;
  /** One more element to leave out, such as the speaker's heading. */
  skip?: Element | null;
}

const CONTROLS = 'button, svg, script, style, [hidden], [aria-hidden="true"]';
const FOOTNOTES_HEADING = 'h2:has(+ ol a[aria-label])';
const INTERFACE =
  'svg, script, style, textarea, select, [hidden], [aria-hidden="true"], .sr-only, [data-footnote-backref], ' +
  '[role="toolbar"], [role="status"], [role="alert"], [role="tooltip"], [role="menu"], ' +
  FOOTNOTES_HEADING;
const KEPT =
  /^(p|h[1-6]|hr|br|blockquote|[uo]l|li|table|t(head|body|foot|[rhd])|strong|b|em|i|del|s|code|a)$/;
const NO_PLACE_IN_A_CELL = /^(h[1-6r]|blockquote|[uo]l|li|table)$/;
/** Turndown recurses, so anything deeper gives up its form and keeps its text. */
const DEEPEST = 60;

/** Unicode noncharacters stand in for typed whitespace, which turndown would collapse. */
const WHITESPACE = ' \t\n';
// Computed, as the minifier writes constants out, and Chromium refuses a script that holds a noncharacter.
const STAND_INS = Array.from(WHITESPACE, (_, index) => String.fromCharCode(0xfdd0 + index)).join('');
const protect = (text: string): string =>
  text.replace(/[ \t\n]/g, (space) => STAND_INS.charAt(WHITESPACE.indexOf(space)));
const restore = (text: string): string =>
  text.replace(/[\ufdd0-\ufdd2]/g, (standIn) => WHITESPACE.charAt(STAND_INS.indexOf(standIn)));

const isIndentation = (node: Node): boolean =>
  (isBlock(node.previousSibling) || isBlock(node.nextSibling)) && !node.nodeValue?.trim();

/** A button is a control, unless it is words in a sentence: a file's name, a person's. */
const isControl = (element: Element): boolean =>
  element.nodeName === 'BUTTON' && (element.hasAttribute('aria-label') || !element.closest('p'));

/** The "2/3" between the arrows that switch between a message's versions. */
const isVersionCounter = (element: Element): boolean =>
  element.previousElementSibling?.nodeName === 'BUTTON' &&
  /^\s*\d+\s?\/\s?\d+\s*$/.test(element.textContent ?? '');

function inlineMarkdown(element: Element): string | null {
  if (element.nodeName === 'INPUT') {
    const { type, checked } = element as HTMLInputElement;
    return type === 'checkbox' ? `[${checked ? 'x' : ' '}]` : '';
  }
  if (element.nodeName !== 'IMG') return null;
  const [alt, source] = [element.getAttribute('alt'), element.getAttribute('src')];
  return alt && source?.startsWith('http') && element.closest('p') ? `![${alt}](${source})` : '';
}

/** The tag of an element's copy, or null if its children join its parent's. */
function tagOf(element: Element, into: Copy): string | null {
  const tag = element.localName;
  if (into.depth > DEEPEST) return null;
  // The sites wrap every item in a paragraph, which would put blank lines between the items.
  if (tag === 'p' && into.element.nodeName === 'LI' && !element.previousElementSibling) return null;
  if (NO_PLACE_IN_A_CELL.test(tag) && element.parentElement?.closest('td, th')) return 'div';
  if (KEPT.test(tag)) return tag;
  return isBlock(element) ? 'div' : null;
}

class Reader {
  /** From the bar above the code block that comes next. */
  #language = '';
  readonly #omit: string;
  readonly #code: string;
  readonly #markup: Markup;
  readonly #typed: boolean;

  constructor(markup: Markup, typed: boolean) {
    this.#markup = markup;
    this.#typed = typed;
    this.#omit = `${INTERFACE}, ${markup.omit}`;
    this.#code = markup.code ? `pre, ${markup.code}` : 'pre';
  }

  /** By index, so that a child which the page replaces during a pause does not end the walk. */
  async copyChildren(source: Element, into: Copy): Promise<void> {
    let number = source.nodeName === 'OL' ? Number(source.getAttribute('start') ?? 1) : null;
    for (let index = 0, node = source.firstChild; node; node = source.childNodes[++index] ?? null) {
      await breathe();
      if (isElement(node)) {
        const marker = number !== null && node.nodeName === 'LI' ? `${number++}. ` : null;
        await this.#copyElement(node, into, marker);
      } else if (node.nodeType === Node.TEXT_NODE) {
        const text = node.nodeValue ?? '';
        into.addText(this.#typed && !isIndentation(node) ? protect(text) : text);
      }
    }
  }

  async #copyElement(element: Element, into: Copy, marker: string | null): Promise<void> {
    const formula = formulaOf(element);
    if (formula) return into.add(finished(formula, formula.startsWith('\n') ? 'pre' : 'span'), 1, false);
    if (
      element === this.#markup.skip ||
      element.matches(this.#omit) ||
      isControl(element) ||
      isVersionCounter(element)
    )
      return;
    if (!this.#typed && isCitation(element)) return;
    if (element.matches(this.#code) || (!this.#typed && isBareCodeBlock(element))) {
      const code = await fencedCode(element, `${CONTROLS}, ${this.#markup.omit}`, this.#language);
      this.#language = '';
      return into.add(finished(this.#typed ? `\n${code}\n` : `\n\n${code}\n\n`, 'pre'), 1, true);
    }
    const language = languageOnHeader(element);
    if (language) {
      this.#language = language;
      return;
    }
    const markdown = inlineMarkdown(element);
    if (markdown === '') return;
    if (markdown) return into.add(finished(markdown, 'span'), 1, false);

    const tag = tagOf(element, into);
    if (!tag) return this.copyChildren(element, into);
    const copy = new Copy(tag, into.depth + 1);
    const address = tag === 'a' && element.getAttribute('href');
    if (address && !address.startsWith('#')) copy.element.setAttribute('href', address);
    if (marker) copy.element.setAttribute(MARKER, marker);
    await this.copyChildren(element, copy);
    into.add(copy.element, copy.weight, tag === 'br' || isBlock(element));
  }
}

async function read(roots: Element[], markup: Markup, typed: boolean): Promise<string> {
  const texts: string[] = [];
  for (const root of roots) {
    const copy = new Copy('div', 0);
    await new Reader(markup, typed).copyChildren(root, copy);
    texts.push(convert(copy.element));
  }
  return texts.filter(Boolean).join('\n\n');
}

/** A rendered reply as Markdown. It works in short slices, changes nothing and loads nothing. */
export const readReply = (roots: Element[], markup: Markup): Promise<string> => read(roots, markup, false);

/** The same for what a user typed, with every space and line break kept. */
export const readPrompt = async (roots: Element[], markup: Markup): Promise<string> =>
  restore(await read(roots, markup, true));
