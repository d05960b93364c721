import { defineContentScript } from 'wxt/utils/define-content-script';
import { SITES } from '../src/sites/list';
import { startTab } from '../src/tab/start';

export default defineContentScript({
  matches: SITES.filter((site) => !site.optional).map((site) => `${site.origin}/*`),
  runAt: 'document_end',
  noScriptStartedPostMessage: true,
  main: startTab,
});
