import { withSemanticFallback } from './semantic/fallback';
import type { Site, SitePage } from './site';

const PAGES = import.meta.glob<SitePage>('./*/page.ts', { eager: true, import: 'default' });

/** The site's own reader, backed by page semantics wherever its selectors find nothing. */
export function pageOf(site: Site): SitePage {
  const page = PAGES[`./${site.id}/page.ts`];
  if (!page) throw new Error(`Carryover has no page reader for ${site.name}.`);
  return withSemanticFallback(page, site.name);
}
