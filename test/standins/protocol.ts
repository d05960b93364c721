import type { Options } from './contract';
import type { Home } from './thread';

/** Marks a request as the page's own, which read faults and counters leave alone. */
export const PAGE_HEADER = 'x-stand-in-page';
/** Carries a `Receipt` on the answer to a send, so that one page can follow every site's stream. */
export const RECEIPT_HEADER = 'x-stand-in-receipt';

/** What a page sends, beside the site's own fields. */
export interface Outgoing {
  threadId: string | null;
  parent: string | null;
  /** Null asks for another reply to `parent`. */
  prompt: { id: string; text: string; attachments: string[] } | null;
  model: string;
  temporary: boolean;
  home: Home;
}

export interface Refusal {
  /** 200 when the error comes in the stream. */
  status: number;
  body: unknown;
  notice: { en: string; de: string };
  /** What the thread keeps of the refused round. */
  keeps: 'nothing' | 'prompt' | 'empty-reply' | 'half-reply' | 'whole-reply';
}

export interface Receipt {
  threadId: string;
  replyId: string | null;
  replyLength: number;
  refusal: string | null;
}

export interface Boot<SiteOptions extends Options = Options> {
  options: Omit<SiteOptions, 'reply' | 'refuse'>;
  history: { title: string; path: string }[];
  defaultModel: string;
}
