import { strikethrough, tables } from '@joplin/turndown-plugin-gfm';
import TurndownService from 'turndown';

/** An element with this attribute stands for the finished Markdown in it. */
export const FINISHED = 'data-markdown';
/** A list item's bullet or number. */
export const MARKER = 'data-marker';

function createService(): TurndownService {
  const service = new TurndownService({
    headingStyle: 'atx',
    hr: '---',
    emDelimiter: '*',
    // A line break is the model's own newline; two spaces before it would be our addition.
    br: '',
  });
  service.escape = (text) => text;
  return service
    .use([strikethrough, tables])
    .addRule('item', {
      filter: 'li',
      replacement(content, item) {
        const marker = item.getAttribute(MARKER) ?? '- ';
        return `${marker}${content.trim().replace(/\n(?=.)/g, `\n${' '.repeat(marker.length)}`)}\n`;
      },
    })
    .addRule('cell', {
      // The plugin's own rule turns `||` into one bar.
      filter: ['th', 'td'],
      replacement: (content, cell) =>
        `${cell.previousSibling ? '' : '|'} ${content.trim().replace(/\n+/g, '<br>').replaceAll('|', '\\|')} |`,
    })
    .addRule('link', {
      filter: (node) => node.nodeName === 'A' && node.hasAttribute('href'),
      replacement(content, link) {
        const address = link.getAttribute('href');
        return content === address ? content : `[${content}](${address})`;
      },
    })
    .addRule('finished', {
      filter: (node) => node.hasAttribute(FINISHED),
      replacement: (_content, node) => node.getAttribute(FINISHED) ?? '',
    });
}

let service: TurndownService | undefined;

/** Converts the children of a cleaned copy, in one go. */
export function convert(copy: HTMLElement): string {
  service ??= createService();
  return service.turndown(copy);
}
