import type { FilePart, Turn } from '../conversation/turn';
import { splitAtCode } from './code-split';
import { noCost, type TurnCost } from './cost';
import { type CountTokens, type Family, isExact } from './family';
import { imageTokens, PAGE_TOKENS } from './media';

/** What a turn takes of the model's window, by kind. */
export function turnCost(turn: Turn, family: Family, count: CountTokens): TurnCost {
  const cost = noCost();
  let exact = isExact(family);
  const prose = turn.role === 'user' ? 'user' : 'replies';
  for (const { text, isCode } of splitAtCode(turn.text)) cost[isCode ? 'code' : prose] += count(text);

  for (const part of turn.parts) {
    if (part.kind === 'tool') {
      cost.tools += count(part.text);
    } else if (part.kind === 'artifact-edit') {
      cost.code += count(part.text);
    } else if (part.kind === 'image') {
      cost.images += imageTokens(part, family);
      exact = false;
    } else if (part.kind === 'file' && !part.outOfContext) {
      cost.files += part.text ? count(part.text) : unseenFileTokens(part, family);
      exact &&= Boolean(part.text);
    }
  }
  return { cost, exact };
}

/** A file of which nothing is known is taken for one page. */
const unseenFileTokens = (file: FilePart, family: Family): number =>
  file.tokens ?? (file.pages ?? 1) * PAGE_TOKENS[family];
