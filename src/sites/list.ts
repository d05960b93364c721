import chatgpt from './chatgpt';
import claude from './claude';
import gemini from './gemini';
import type { Site } from './site';

export const SITES: Site[] = [chatgpt, claude, gemini];

export const siteAt = (url: string | undefined): Site | undefined =>
  SITES.find((site) => url === site.origin || url?.startsWith(`${site.origin}/`));

export function siteById(id: string): Site {
  const site = SITES.find((candidate) => candidate.id === id);
  if (!site) throw new Error(`Carryover does not know the site "${id}".`);
  return site;
}

/** The site's pages, as permissions and content scripts name them. */
export const patternOf = (site: Site): string => `${site.origin}/*`;
