import katex from 'katex';
import { LRUCache } from 'lru-cache';
import { Marked, Renderer } from 'marked';
import { mutateTree } from '../mutation';
import { mutation } from './boot';

/** How a site marks up what plain Markdown leaves open. All text arrives escaped. */
export interface Dialect {
  code(lines: string[], language: string): string;
  table(html: string): string;
  paragraph(html: string): string;
  citation(title: string, url: string): string;
  maths?(html: string, tex: string, display: boolean): string;
}

const CITATION = /^\ue200([^\ue202]*)\ue202([^\ue201]*)\ue201/;
const MATHS = /^(?:\$\$([\s\S]+?)\$\$|\\\[([\s\S]+?)\\\]|\\\((.+?)\\\)|\$([^\s$][^$\n]*?)(?<! )\$(?!\d))/;

export const citationMark = (title: string, url: string): string => `\ue200${title}\ue202${url}\ue201`;

const escapeHtml = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function inlineRule(name: string, opening: RegExp, pattern: RegExp, html: (match: string[]) => string) {
  return {
    name,
    level: 'inline' as const,
    start: (source: string) => opening.exec(source)?.index,
    tokenizer(source: string) {
      const match = pattern.exec(source);
      return match ? { type: name, raw: match[0], html: html(match) } : undefined;
    },
    renderer: (token: Record<string, unknown>) => String(token.html),
  };
}

/** Gives the props that fill an element with rendered Markdown. */
export function markdownRenderer(dialect: Dialect) {
  const marked = new Marked({
    extensions: [
      inlineRule('citation', /\ue200/, CITATION, ([, title = '', url = '']) =>
        dialect.citation(escapeHtml(title), escapeHtml(url)),
      ),
      inlineRule('maths', /\$|\\[([]/, MATHS, ([, dollars, brackets, round, dollar]) => {
        const tex = (dollars ?? brackets ?? round ?? dollar ?? '').trim();
        const displayMode = Boolean(dollars ?? brackets);
        const html = katex.renderToString(tex, { displayMode, throwOnError: false, strict: false });
        return dialect.maths?.(html, escapeHtml(tex), displayMode) ?? html;
      }),
    ],
    renderer: {
      html: ({ text }) => escapeHtml(text),
      code: ({ text, lang }) => dialect.code(escapeHtml(text).split('\n'), escapeHtml(lang ?? '')),
      paragraph({ tokens }) {
        return dialect.paragraph(this.parser.parseInline(tokens));
      },
      table(token) {
        return dialect.table(Renderer.prototype.table.call(this, token));
      },
    },
  });
  const rendered = new LRUCache<string, string>({
    max: 200,
    memoMethod(markdown) {
      const template = document.createElement('template');
      template.innerHTML = marked.parse(markdown, { async: false });
      if (mutation.kinds.length > 0) mutateTree(mutation, template.content);
      return template.innerHTML;
    },
  });
  return (markdown: string) => ({ dangerouslySetInnerHTML: { __html: rendered.memo(markdown) } });
}
