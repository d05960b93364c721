import { defineBackground } from 'wxt/utils/define-background';
import { followBrowser } from '../src/worker/browser-events';
import { forgetClosedPrivateWindows } from '../src/worker/forget';
import { expireOnStartup } from '../src/worker/history';
import { serveRecall } from '../src/worker/recall';
import { expireReviews } from '../src/worker/review';
import { servePages } from '../src/worker/serve-pages';
import { serveTabs } from '../src/worker/serve-tabs';

export default defineBackground(() => {
  serveTabs();
  servePages();
  serveRecall();
  followBrowser();
  expireOnStartup();
  expireReviews();
  forgetClosedPrivateWindows();
});
