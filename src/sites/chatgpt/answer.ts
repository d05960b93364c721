import { attributeIn, outsideCode, type Rewrite, readTag, readUntil } from '../common/data/markup';
import type { Message } from './schema';

const MARKER = /(?<marker> ?\ue200[^\ue200\ue201\n]*\ue201?|[\ue201-\ue206]|【\d[\d:]*†[^【】\n]*】)/;
const TAG =
  /(?<tag> ?<(?:Cite|FileCite)|<(?:Entity|WritingBlock)|<\/?(?:row|col|box|text|icon|button))(?=[\s/>])/;
const DIRECTIVE = /^:::writing(?<directive>\{[^\n]*)\n?/;
const SANDBOX_LINK = /\[(?<file>[^[\]\n]+)\]\(sandbox:[^()[\n]*\)/;
const rewriteMarkup = outsideCode(
  new RegExp([MARKER, TAG, DIRECTIVE, SANDBOX_LINK].map(({ source }) => source).join('|')),
);

const QUOTED = /"((?:[^"\\]|\\.){0,500})"/g;

/** What a reader sees of a marker: the name of an entity, product or link, and nothing of a citation. */
function wordsOfMarker(marker: string): string {
  const [kind, body = '', target] = marker.replace(/^ ?\ue200|\ue201$/g, '').split('\ue202');
  const space = marker.startsWith(' ') ? ' ' : '';
  if (kind === 'url' || kind === 'video') {
    return space + (target?.startsWith('http') ? `[${body}](${target})` : body);
  }
  const quoted = Array.from(body.matchAll(QUOTED), (match) => (match[1] ?? '').replace(/\\(["\\])/g, '$1'));
  if (kind?.endsWith('entity')) return space + (quoted[1] ?? quoted[0] ?? '');
  if (kind !== 'products') return '';
  // Each product is a reference followed by its name.
  return space + quoted.filter((_, index) => /^turn\d+product/.test(quoted[index - 1] ?? '')).join(', ');
}

/** An answer as plain Markdown: no citations or layout, and each writing block as the user left it. */
export function cleanAnswer(source: string, metadata: Message['metadata']): string {
  // In an older reply, `<button>` is a word about HTML.
  const hasLayout = metadata?.model_dil_v2 !== undefined || /<\/(row|box)>/.test(source);

  function clean(text: string, isInBlock: boolean): string {
    const writingBlock = (attributes: string, { text: written, end }: Rewrite): Rewrite => {
      const edited = metadata?.writing_blocks?.[attributeIn(attributes, 'id') ?? '']?.content;
      const subject = attributeIn(attributes, 'subject');
      return { text: `${subject ? `${subject}\n\n` : ''}${clean(edited ?? written, true).trim()}`, end };
    };

    return rewriteMarkup(text, (match, end) => {
      const { marker, tag = '', directive, file } = match.groups ?? {};
      const unchanged = (until: number): Rewrite => ({ text: text.slice(match.index, until), end: until });
      if (marker) return { text: wordsOfMarker(marker), end };
      if (file) return { text: file, end };
      if (isInBlock && (directive || tag === '<WritingBlock')) return unchanged(end);
      if (directive) return writingBlock(directive, readUntil(text, end - 1, '\n:::'));

      const isLayout = /^<\/?[a-z]/.test(tag);
      if (isLayout && !hasLayout) return unchanged(end);
      const { attributes, end: tagEnd } = readTag(text, end);
      if (attributes === null) return unchanged(tagEnd);
      if (tag === '<WritingBlock')
        return writingBlock(attributes, readUntil(text, tagEnd, '</WritingBlock>'));
      if (tag === '<Entity') return { text: attributeIn(attributes, 'value') ?? '', end: tagEnd };
      // Neighbouring boxes must not run their words together.
      const separates = tag.startsWith('</') && /^<[a-z]/.test(text.slice(tagEnd, tagEnd + 2));
      return { text: separates ? (/row|box/.test(tag) ? '\n' : ' ') : '', end: tagEnd };
    });
  }

  return clean(source, false).trim();
}
