import { storage } from 'wxt/utils/storage';

/** Whether the user has agreed that Carryover may send messages for them on a site. */
export const consentOn = (site: string) =>
  storage.defineItem<boolean>(`local:may-ask/${site}`, { fallback: false });
