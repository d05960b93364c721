import { withSemanticFallback } from '../../../src/sites/common/semantic/fallback';
import { siteAt } from '../../../src/sites/list';

const PAGES = import.meta.glob('../../../src/sites/*/page.ts', { eager: true, import: 'default' });

/** Shows `html` at `url` in the test's window, and gives that site's page reader. */
export function open(url, html = '') {
  const { settings } = window.happyDOM;
  settings.disableCSSFileLoading = true;
  settings.disableJavaScriptFileLoading = true;
  settings.disableIframePageLoading = true;
  settings.handleDisabledFileLoadingAsSuccess = true;
  window.happyDOM.setURL(url);
  document.body.innerHTML = html;
  const site = siteAt(url);
  return withSemanticFallback(PAGES[`../../../src/sites/${site.id}/page.ts`], site.name);
}

export async function readAll(page) {
  const turns = [];
  for (const turn of page.turns()) turns.push(await turn.read());
  return turns;
}
