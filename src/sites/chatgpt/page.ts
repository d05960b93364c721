import { asLineBreaks, asParagraphs, byEditingCommand } from '../common/page/composer';
import { ifEnabled } from '../common/page/elements';
import type { SitePage } from '../site';
import { createApi } from './api';
import { arrive } from './arrive';
import { selectedModel } from './model';
import { locate, temporarySigns } from './place';
import { refusal, replyState } from './reply';
import { composer, composerFrame, scroller } from './surface';
import { turns } from './turns';

/** Without this mark the shell sends the text as Markdown, with a backslash before its punctuation. */
const LITERAL = 'data-prompt-literal-paste';
const SEND = '[data-testid="send-button"], button[type="submit"]:not([data-testid="stop-button"])';

const page: SitePage = {
  ...createApi(),
  locate,
  temporarySigns,
  turns,
  scroller,
  replyState,
  selectedModel,
  composer,
  composerFrame,
  insertMethods: [asLineBreaks(LITERAL), asParagraphs(LITERAL), byEditingCommand(LITERAL)],
  sendButton: () => ifEnabled(composerFrame()?.querySelector<HTMLElement>(SEND)),
  isSendRequest: ({ pathname }) => /^\/backend-api\/(f\/)?conversation$/.test(pathname),
  refusal,
  arrive,
};

export default page;
