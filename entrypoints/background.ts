import { defineBackground } from 'wxt/utils/define-background';
import { followBrowser } from '../src/worker/browser-events';
import { servePages } from '../src/worker/serve-pages';
import { serveTabs } from '../src/worker/serve-tabs';

export default defineBackground(() => {
  serveTabs();
  servePages();
  followBrowser();
});
