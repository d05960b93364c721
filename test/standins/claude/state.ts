import { bootAs } from '../page/boot';
import type { ClaudeOptions } from './options';

export const { options } = bootAs<ClaudeOptions>();
export const isMerged = options.backEnd === 'merged';

/** What outlives one chat on the page. */
export const state = { hovered: '' };
