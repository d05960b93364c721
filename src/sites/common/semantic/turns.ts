import type { Role } from '../../../conversation/turn';
import type { MountedTurn } from '../../site';
import { readPrompt, readReply } from '../markdown';
import { imagesIn } from '../page/images';
import { type Candidate, cuts } from './messages';
import { rolesOf } from './roles';

/** Action bars, and the links that citations are drawn as. */
const OMIT = '[role="group"]:not(:has(pre, p)), a[alt], a:has(img), button:has(img) + div';

function mounted({ element, heading }: Candidate, role: Role): MountedTurn {
  const position = element.closest('[aria-posinset]')?.getAttribute('aria-posinset');
  return {
    role,
    element,
    id: null,
    row: position ? Number(position) - 1 : null,
    // A list may number only what it has loaded, so not even position 1 is proof.
    first: false,
    read: async () => ({
      role,
      text: await (role === 'user' ? readPrompt : readReply)([element], { omit: OMIT, skip: heading }),
      parts: role === 'user' ? imagesIn(element, 'a') : [],
      ids: [],
    }),
  };
}

/** The turns by roles, landmarks, headings and alternation alone; none if any doubt remains. */
export function semanticTurns(assistant: string): MountedTurn[] {
  for (const candidates of cuts()) {
    const roles = rolesOf(candidates, assistant);
    if (roles) return candidates.map((candidate, index) => mounted(candidate, roles[index] ?? 'user'));
  }
  return [];
}
