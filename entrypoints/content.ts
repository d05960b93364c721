import site from 'this-site';
import page from 'this-site/page';
import { defineContentScript } from 'wxt/utils/define-content-script';
import { withSemanticFallback } from '../src/sites/common/semantic/fallback';
import { startTab } from '../src/tab/start';

export default defineContentScript({
  runAt: 'document_end',
  noScriptStartedPostMessage: true,
  main: (context) => startTab(context, site, withSemanticFallback(page, site.name)),
});
