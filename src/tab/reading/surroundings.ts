import type { Account, SitePage } from '../../sites/site';
import type { Family } from '../../tokens/family';

/** What the reading of a chat needs from its tab. */
export interface Surroundings {
  page: SitePage;
  account(): Promise<Account | null>;
  family(): Family;
  isStreaming(): boolean;
  /** Asks for another look at the page. */
  sync(): void;
}
