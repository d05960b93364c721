/** A paragraph, list, table or heading: prose up to a blank line. */
export interface ProseBlock {
  kind: 'prose';
  text: string;
}

export interface CodeBlock {
  kind: 'code';
  /** The block with its fences. */
  text: string;
  /** What follows the opening fence, usually a language. */
  info: string;
  lines: string[];
}

export type Block = ProseBlock | CodeBlock;

interface Fence {
  line: number;
  marker: string;
  info: string;
}

/** From an opening fence to its closing one, which is missing when the text ends first. */
interface Span {
  open: Fence;
  close?: Fence;
  holdsFence: boolean;
}

const FENCE = /^\s*(`{3,}|~{3,})/;

function findFences(lines: string[]): Fence[] {
  const fences: Fence[] = [];
  lines.forEach((text, line) => {
    const [start, marker] = FENCE.exec(text) ?? [];
    if (!start || !marker) return;
    const info = text.slice(start.length).trim();
    if (marker.startsWith('~') || !info.includes('`')) fences.push({ line, marker, info });
  });
  return fences;
}

function pairFences(fences: Fence[], nest: boolean): Span[] {
  const spans: Span[] = [];
  let depth = 0;
  for (const fence of fences) {
    const span = spans.at(-1);
    if (!span || depth === 0) {
      spans.push({ open: fence, holdsFence: false });
      depth = 1;
    } else if (fence.marker.startsWith(span.open.marker)) {
      if (fence.info) span.holdsFence = true;
      if (fence.info && nest) depth++;
      if (!fence.info && --depth === 0) span.close = fence;
    }
  }
  return spans;
}

/** Models nest blocks without lengthening the outer fence. That reading is taken where it balances. */
export function findSpans(lines: string[]): Span[] {
  const fences = findFences(lines);
  const nested = pairFences(fences, true);
  return nested.at(-1)?.close ? nested : pairFences(fences, false);
}

function markerAround(lines: string[], character: string): string {
  let longest = 2;
  for (const line of lines) {
    const marker = FENCE.exec(line)?.[1];
    if (marker?.startsWith(character)) longest = Math.max(longest, marker.length);
  }
  return character.repeat(longest + 1);
}

/** Puts text in a fence that nothing inside it can close. */
export function fenced(text: string, info = ''): string {
  const marker = markerAround(text.split('\n'), '`');
  return `${marker}${info.replace(/[`\r\n]/g, '')}\n${text}\n${marker}`;
}

/** Splits Markdown at blank lines and fences. Blank lines between blocks are dropped. */
export function splitBlocks(markdown: string): Block[] {
  const lines = markdown.split('\n');
  const blocks: Block[] = [];
  const addProse = (from: number, to: number): void => {
    for (let start = from, end = from; end <= to; end++) {
      if (end < to && lines[end]?.trim()) continue;
      if (end > start) blocks.push({ kind: 'prose', text: lines.slice(start, end).join('\n') });
      start = end + 1;
    }
  };
  let next = 0;
  for (const { open, close } of findSpans(lines)) {
    addProse(next, open.line);
    next = close ? close.line + 1 : lines.length;
    blocks.push({
      kind: 'code',
      text: lines.slice(open.line, next).join('\n'),
      info: open.info,
      lines: lines.slice(open.line + 1, close?.line),
    });
  }
  addProse(next, lines.length);
  return blocks;
}

/**
 * Keeps a text's code from swallowing what is written after it: closes a fence left open, and lengthens
 * one that holds another. Sound Markdown comes back as it is.
 */
export function mendFences(markdown: string): string {
  const lines = markdown.split('\n');
  for (const { open, close, holdsFence } of findSpans(lines)) {
    const marker = holdsFence
      ? markerAround(lines.slice(open.line + 1, close?.line), open.marker.charAt(0))
      : open.marker;
    const opening = (lines[open.line] ?? '').replace(open.marker, marker);
    lines[open.line] = opening;
    if (holdsFence || !close) {
      lines[close?.line ?? lines.length] = opening.slice(0, opening.indexOf(marker)) + marker;
    }
  }
  return lines.join('\n');
}

/** Applies `change` to the lines outside fenced code. */
export function mapProseLines(markdown: string, change: (line: string) => string): string {
  const lines = markdown.split('\n');
  const inCode = new Uint8Array(lines.length);
  for (const { open, close } of findSpans(lines)) inCode.fill(1, open.line, close && close.line + 1);
  return lines.map((line, index) => (inCode[index] ? line : change(line))).join('\n');
}
