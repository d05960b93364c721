import { browser } from 'wxt/browser';
import { patternOf } from '../sites/list';
import type { Site } from '../sites/site';

const hostOf = (site: Site): { origins: string[] } => ({ origins: [patternOf(site)] });

export const hasAccess = (site: Site): Promise<boolean> => browser.permissions.contains(hostOf(site));

/** Must be called straight from a click: after an `await`, the browser refuses to ask. */
export const requestAccess = (site: Site): Promise<boolean> => browser.permissions.request(hostOf(site));

export const dropAccess = (site: Site): Promise<boolean> => browser.permissions.remove(hostOf(site));
