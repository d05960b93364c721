import { bootAs } from '../page/boot';
import type { ChatGptOptions } from './options';

export const { options } = bootAs<ChatGptOptions>();
export const isShell = options.frontEnd === 'shell';

/** What outlives one chat on the page. */
export const state = {
  work: options.workMode,
  introduced: !options.temporaryDialog,
  provisionalId: '',
  surface: null as HTMLElement | null,
  earlierPage: '',
};
