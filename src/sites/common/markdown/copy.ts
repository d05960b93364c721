import { isBlock } from '../page/elements';
import { convert, FINISHED } from './convert';

/** The most elements that are converted in one go: a few milliseconds' work. */
const BATCH = 150;
const LONGEST_JOINED_TEXT = 2000;
const HEADER_OF_HEADLESS_TABLE = /^\|[ |]*\n\|[ :|-]*\n/;

let inert: Document | undefined;

/** Copies belong to a document with no window, in which nothing loads or runs. */
export function create(tag: string): HTMLElement {
  inert ??= document.implementation.createHTMLDocument('');
  return inert.createElement(tag);
}

export function finished(markdown: string, tag: 'pre' | 'span'): HTMLElement {
  const element = create(tag);
  element.setAttribute(FINISHED, markdown);
  // Turndown skips an element with no text before it looks at any rule.
  element.append('x');
  return element;
}

/** An element's cleaned copy. It converts its children in batches as they come, so no conversion is long. */
export class Copy {
  readonly element: HTMLElement;
  /** Elements in it that are not converted yet. */
  weight = 1;
  /** Leading children that no batch takes. A table needs its first rows to find its header. */
  #kept: number;

  constructor(
    tag: string,
    readonly depth: number,
  ) {
    this.element = create(tag);
    this.#kept = tag === 'tbody' ? 2 : 0;
  }

  /** Streamed text comes a span a word; joined, it is one node for turndown. */
  addText(text: string): void {
    const last = this.element.lastChild;
    if (last instanceof Text && last.length < LONGEST_JOINED_TEXT) last.appendData(text);
    else this.element.append(text);
  }

  add(child: HTMLElement, weight: number, endsLine: boolean): void {
    this.element.append(child);
    this.weight += weight;
    if (this.weight <= BATCH || /^(TABLE|THEAD|TFOOT|TR)$/.test(this.element.nodeName)) return;
    if (endsLine) this.#convertBatch(/^(LI|BR)$/.test(child.nodeName) ? '\n' : '\n\n');
    else if (this.weight > 2 * BATCH) this.#convertBatch(child.textContent?.endsWith(' ') ? ' ' : '');
  }

  #convertBatch(ending: string): void {
    const { element } = this;
    const first = element.childNodes[this.#kept];
    if (!first) return;
    // Conversion trims, so what parts this batch from one that ended in mid-line is put back.
    const gap = isBlock(first) ? '\n\n' : /^\s/.test(first.textContent ?? '') ? ' ' : '';
    const opening = first.previousSibling?.nodeName === 'SPAN' ? gap : '';
    const holdsRows = element.nodeName === 'TBODY';
    const batch = create('div');
    const parent = holdsRows ? batch.appendChild(create('table')).appendChild(create('tbody')) : batch;
    while (element.lastChild && first.parentNode === element) parent.prepend(element.lastChild);
    const markdown = convert(batch);
    const text = holdsRows
      ? `\n${markdown.replace(HEADER_OF_HEADLESS_TABLE, '')}`
      : opening + markdown + ending;
    element.append(finished(text, ending.endsWith('\n') ? 'pre' : 'span'));
    this.#kept += 1;
    this.weight = 1;
  }
}
