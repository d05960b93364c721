import { asParagraphs, byTyping } from '../common/page/composer';
import { ifEnabled } from '../common/page/elements';
import type { SitePage } from '../site';
import { fetchAccount, fetchThread, fetchTraits } from './api';
import { arrive, selectedModel } from './arrive';
import { incognitoSigns, locate } from './place';
import { refusal, replyState } from './reply';
import { composer, composerFrame, scroller } from './surface';
import { traits, turns } from './turns';

const SEND = 'button[data-testid="chat-input-send"], button[aria-label="Send message"]';

const page: SitePage = {
  locate,
  temporarySigns: incognitoSigns,
  fetchAccount,
  fetchThread,
  fetchTraits,
  traits,
  turns,
  scroller,
  replyState,
  selectedModel,
  composer,
  composerFrame,
  hasAttachments: () => Boolean(composerFrame()?.querySelector('[data-testid="file-thumbnail"]')),
  insertMethods: [asParagraphs(), byTyping()],
  sendButton: () => ifEnabled(document.querySelector<HTMLElement>(SEND)),
  isSendRequest: ({ pathname }) => /\/((retry_)?completion|PerformAction)$/.test(pathname),
  refusal,
  arrive,
};

export default page;
