import type { Part, Turn } from '../../conversation/turn';
import { type Markup, readReply } from '../common/markdown';
import { all, isHiddenByMarkup, outermost, wordsOf } from '../common/page/elements';
import { imagesIn } from '../common/page/images';
import type { MountedTurn } from '../site';
import { replyId } from './envelope';

const MARKUP: Markup = {
  omit: '.cdk-visually-hidden, model-thoughts, source-footnote, sources-carousel-inline, source-inline-chip, sources-list, mat-icon, .table-footer',
  code: 'code-block',
};

/** One paragraph a line, and a lone `br` for an empty one. The template pads each with a space. */
const promptText = (query: Element): string =>
  all('p', query.querySelector('.query-text, [role="heading"]') ?? query)
    .map((line) => (line.textContent ?? '').replace(/^\n\s*| ?\n\s*$/g, '').replace(/^ (.*) $/s, '$1'))
    .join('\n');

const filesIn = (query: Element): Part[] =>
  all('user-query-file-preview', query)
    .filter((preview) => !preview.querySelector('img:not([src*="icon"], [src*="/type/"])'))
    .map((preview) => ({ kind: 'file', name: wordsOf(preview) }));

async function readResponse(response: Element): Promise<Pick<Turn, 'text' | 'parts'>> {
  const bodies = outermost(all('message-content', response)).filter(
    (body) => !body.closest('model-thoughts'),
  );
  return {
    text: await readReply(bodies, MARKUP),
    parts: all('generated-image', response).flatMap((image) => imagesIn(image, 'a')),
  };
}

function idOf(element: Element, isPrompt: boolean): string | null {
  const exchange = element.closest('[id]')?.id ?? '';
  if (!/^[0-9a-f]{16}$/.test(exchange)) return null;
  if (isPrompt) return exchange;
  const [draft, other] = all('[data-test-draft-id]', element);
  return (!other && draft?.getAttribute('data-test-draft-id')) || replyId(exchange);
}

/** Older exchanges load on scrolling and nothing marks the oldest, so no turn is known to be the first. */
export const turns = (): MountedTurn[] =>
  all('user-query, model-response')
    .filter((element) => !isHiddenByMarkup(element))
    .map((element) => {
      const role = element.localName === 'user-query' ? 'user' : 'assistant';
      const id = idOf(element, role === 'user');
      const content = (): Pick<Turn, 'text' | 'parts'> | ReturnType<typeof readResponse> =>
        role === 'user'
          ? {
              text: promptText(element),
              parts: [...imagesIn(element, '[src*="/type/"]'), ...filesIn(element)],
            }
          : readResponse(element);
      return {
        role,
        element,
        id,
        row: null,
        first: false,
        read: async () => ({ role, ids: id ? [id] : [], ...(await content()) }),
      };
    });
