import { browser } from 'wxt/browser';
import type { Review } from '../handoff/review';
import { consentOn } from '../store/consent';
import { loadEndpoint } from '../store/endpoint';
import { loadSettings } from '../store/settings';
import { endpointWriter } from './endpoint';
import { accessTo, isOnThisDevice } from './endpoint/address';
import type { Writer } from './model';
import { DEFAULT_INSTRUCTIONS } from './prompt';
import { siteWriter } from './site';

export interface Setup {
  writer: Writer;
  instructions: string;
  /** What the user has yet to be told before this chat is sent. */
  caution: 'first-use' | 'private-chat' | null;
}

/** The model that the settings name, or null for the digest. Throws if that model cannot be asked. */
export async function chosenModel(review: Review, ownTabId: number): Promise<Setup | null> {
  const settings = await loadSettings();
  const instructions = settings.instructions ?? DEFAULT_INSTRUCTIONS;
  if (settings.summariser === 'digest') return null;
  if (settings.summariser === 'site') {
    const hasAgreed = await consentOn(review.order.from.site).getValue();
    return { writer: siteWriter(review, ownTabId), instructions, caution: hasAgreed ? null : 'first-use' };
  }
  const endpoint = await loadEndpoint();
  if (!endpoint.address || !endpoint.model)
    throw new Error('Enter your server’s address and model in the settings.');
  if (!(await browser.permissions.contains(accessTo(endpoint.address)))) {
    throw new Error(
      `Carryover may not reach ${endpoint.address} yet. Press “Test connection” in the settings.`,
    );
  }
  const leavesDevice = review.order.isPrivate && !isOnThisDevice(endpoint.address);
  return { writer: endpointWriter(endpoint), instructions, caution: leavesDevice ? 'private-chat' : null };
}
