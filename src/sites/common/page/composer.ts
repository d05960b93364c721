import type { InsertMethod } from '../../site';
import { isBlock, isElement } from './elements';

/*
 * No method fires a paste event: the sites turn a long paste into an attachment. `mark` is the
 * attribute, where an editor has one, that makes it send text as it stands and not as escaped Markdown.
 */

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

function marked(content: Node, mark: string | undefined): Node {
  if (!mark) return content;
  const span = document.createElement('span');
  span.setAttribute(mark, '');
  span.append(content);
  return span;
}

function paragraphOf(content: Node | null): HTMLElement {
  const paragraph = document.createElement('p');
  paragraph.append(content ?? document.createElement('br'));
  return paragraph;
}

function brokenLines(text: string): DocumentFragment {
  const fragment = document.createDocumentFragment();
  // A last `br` is taken for a filler, so a last empty line needs two.
  linesOf(text.endsWith('\n') ? `${text}\n` : text).forEach((line, index) => {
    if (index > 0) fragment.append(document.createElement('br'));
    if (line) fragment.append(line);
  });
  return fragment;
}

const announceInput = (composer: HTMLElement): boolean =>
  composer.dispatchEvent(new InputEvent('input', { bubbles: true }));

const isTextarea = (composer: HTMLElement): composer is HTMLTextAreaElement =>
  composer.nodeName === 'TEXTAREA';

/** ProseMirror and Quill both watch their element and adopt what appears in it, in one step. */
function replaceContent(composer: HTMLElement, content: Node): void {
  composer.replaceChildren(content);
  const last = composer.lastChild ?? composer;
  getSelection()?.collapse(last, last.textContent ? last.childNodes.length : 0);
  announceInput(composer);
}

/** Invisible, yet not whitespace. */
const WORD_JOINER = '\u2060';

/*
 * ProseMirror takes a change that adds only an empty paragraph for a press of Enter, which sends the message.
 * So a draft of any form becomes one character, then nothing, with a microtask for the editor to notice each.
 */
async function empty(composer: HTMLElement): Promise<void> {
  for (const content of [document.createTextNode(WORD_JOINER), null]) {
    replaceContent(composer, paragraphOf(content));
    await Promise.resolve();
  }
}

function defineMethod(fillEditor: (composer: HTMLElement, text: string) => void): InsertMethod {
  return async (composer, text) => {
    composer.focus();
    if (isTextarea(composer)) {
      composer.value = text;
      announceInput(composer);
      return;
    }
    await empty(composer);
    // Blank lines alone would look like Enter too.
    if (text.trim()) fillEditor(composer, text);
  };
}

/** One paragraph a line. */
export const asParagraphs = (mark?: string): InsertMethod =>
  defineMethod((composer, text) => {
    const fragment = document.createDocumentFragment();
    for (const line of linesOf(text)) {
      fragment.append(paragraphOf(line ? marked(document.createTextNode(line), mark) : null));
    }
    replaceContent(composer, fragment);
  });

/** One paragraph, with a line break between lines. */
export const asLineBreaks = (mark?: string): InsertMethod =>
  defineMethod((composer, text) => replaceContent(composer, paragraphOf(marked(brokenLines(text), mark))));

/** The same through the browser's own editing, for an editor that undoes changes made around it. */
export const byEditingCommand = (mark?: string): InsertMethod =>
  defineMethod((_composer, text) => {
    document.execCommand('insertHTML', false, paragraphOf(marked(brokenLines(text), mark)).innerHTML);
  });

/** Slow, but nearest to a keyboard. Line by line, as Firefox and Quill flatten the breaks in one call. */
export const byTyping = (): InsertMethod =>
  defineMethod((_composer, text) => {
    linesOf(text).forEach((line, index) => {
      if (index > 0) document.execCommand('insertParagraph');
      if (line) document.execCommand('insertText', false, line);
    });
  });

/** Editors end a block with a `br` that only holds the line open. */
function isFiller(lineBreak: Node): boolean {
  let node: Node | null = lineBreak;
  while (node && !node.nextSibling && !isBlock(node.parentNode)) node = node.parentNode;
  return !node?.nextSibling;
}

/** The composer's text with its line breaks, which `textContent` loses and `innerText` doubles. */
export function composerText(composer: HTMLElement): string {
  if (isTextarea(composer)) return composer.value;
  const pieces: string[] = [];
  const walker = document.createTreeWalker(composer, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const { previousSibling } = node;
    if (previousSibling && (isBlock(node) || isBlock(previousSibling))) pieces.push('\n');
    if (!isElement(node)) pieces.push(node.nodeValue ?? '');
    else if (node.nodeName === 'BR' && !isFiller(node)) pieces.push('\n');
  }
  return pieces.join('');
}

/** No editor keeps a carriage return or a NUL, and none promises to keep space at the very end. */
export const forComposer = (text: string): string =>
  text.replace(/\r\n?/g, '\n').replaceAll('\0', '').trimEnd();
