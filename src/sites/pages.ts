import type { Site, SitePage } from './site';

const PAGES = import.meta.glob<SitePage>('./*/page.ts', { eager: true, import: 'default' });

export function pageOf(site: Site): SitePage {
  const page = PAGES[`./${site.id}/page.ts`];
  if (!page) throw new Error(`Carryover has no page reader for ${site.name}.`);
  return page;
}
