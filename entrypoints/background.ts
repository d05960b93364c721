import { defineBackground } from 'wxt/utils/define-background';
import { followBrowser } from '../src/worker/browser-events';
import { expireStoredText } from '../src/worker/expiry';
import { forgetClosedPrivateWindows } from '../src/worker/forget';
import { serveRecall } from '../src/worker/recall';
import { servePages } from '../src/worker/serve-pages';
import { serveTabs } from '../src/worker/serve-tabs';

export default defineBackground(() => {
  serveTabs();
  servePages();
  serveRecall();
  followBrowser();
  expireStoredText();
  forgetClosedPrivateWindows();
});
