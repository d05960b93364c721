import type { Site, Target } from '../site';
import { limits } from './limits';

const ORIGIN = 'https://chatgpt.com';

function pathFor({ container, temporary }: Target): string {
  if (!container) return '/';
  if (!container.startsWith('g-p-')) return `/g/${encodeURIComponent(container)}`;
  // Nothing shows that a project can hold a temporary chat, and staying temporary comes first.
  return temporary ? '/' : `/g/${encodeURIComponent(container)}/project`;
}

const chatgpt: Site = {
  id: 'chatgpt',
  name: 'ChatGPT',
  origin: ORIGIN,
  optional: false,
  limits,
  newChatUrl(target) {
    const url = new URL(pathFor(target), ORIGIN);
    if (target.temporary) url.searchParams.set('temporary-chat', 'true');
    if (target.model) url.searchParams.set('model', target.model);
    return url.href;
  },
};

export default chatgpt;
