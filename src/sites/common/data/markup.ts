/** What stands in place of the text from a match up to `end`. */
export interface Rewrite {
  text: string;
  end: number;
}

const FENCE = /^[ \t>]{0,24}(?:[-*+] |\d{1,9}[.)] )?(?<fence>`{3,}(?=[^`\n]*$)|~{3,})/;
const CODE_SPAN = /(?<span>``[^\n]{1,200}?``|`[^`\n]+`|`+)/;

function endOfFence(text: string, fence: string, from: number): number {
  const closing = /^[ \t>]{0,32}(`{3,}|~{3,})[ \t\r]*$/gm;
  closing.lastIndex = from;
  for (let line = closing.exec(text); line; line = closing.exec(text)) {
    if (line[1]?.startsWith(fence)) return closing.lastIndex;
  }
  return text.length;
}

/** Makes a function that rewrites each match of `pattern` outside code fences and spans, in one pass. */
export function outsideCode(
  pattern: RegExp,
): (text: string, rewrite: (match: RegExpExecArray, end: number) => Rewrite) => string {
  const anywhere = new RegExp(pattern.source, 'm');
  const source = `${FENCE.source}|${CODE_SPAN.source}|${pattern.source}`;
  return (text, rewrite) => {
    if (!anywhere.test(text)) return text;
    const scanner = new RegExp(source, 'gm');
    const pieces: string[] = [];
    let copied = 0;
    for (let match = scanner.exec(text); match; match = scanner.exec(text)) {
      const { fence, span } = match.groups ?? {};
      if (fence) scanner.lastIndex = endOfFence(text, fence, scanner.lastIndex);
      if (fence || span) continue;
      const replacement = rewrite(match, scanner.lastIndex);
      pieces.push(text.slice(copied, match.index), replacement.text);
      copied = replacement.end;
      scanner.lastIndex = copied;
    }
    return pieces.join('') + text.slice(copied);
  };
}

/**
 * Reads on from a tag's name to its `>`, past any in quotes or braces (`onClick={() => go()}`).
 * `attributes` is null if the tag never closes; `end` is then where the search stopped.
 */
export function readTag(text: string, from: number): { attributes: string | null; end: number } {
  let depth = 0;
  let quoted = false;
  for (let at = from; at < text.length; at++) {
    const character = text[at];
    if (character === '"' && text[at - 1] !== '\\') quoted = !quoted;
    else if (quoted) continue;
    else if (character === '{') depth++;
    else if (character === '}') depth--;
    else if (depth <= 0 && character === '>') return { attributes: text.slice(from, at), end: at + 1 };
    else if (depth <= 0 && character === '<') return { attributes: null, end: at };
  }
  return { attributes: null, end: text.length };
}

export const attributeIn = (attributes: string, name: string): string | undefined =>
  new RegExp(`(?:^|[\\s{])${name}="([^"]*)"`).exec(attributes)?.[1];

/** The text up to `closing`, and the place after that. A reply that was cut off has no closing tag. */
export function readUntil(text: string, from: number, closing: string): Rewrite {
  const at = text.indexOf(closing, from);
  return at < 0
    ? { text: text.slice(from), end: text.length }
    : { text: text.slice(from, at), end: at + closing.length };
}
