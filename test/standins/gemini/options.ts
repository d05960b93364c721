import type { Options } from '../contract';
import { DEFAULT_OPTIONS } from '../defaults';
import type { RefusalName } from './wire';

export interface GeminiOptions extends Options<RefusalName> {
  /** `wrapped` is the design of May 2026, where a custom element holds the class and the state. */
  sendShape: 'wrapped' | 'plain';
  /** The editor silently cuts its text here. */
  longestInput: number;
  /** The most exchanges that one read returns, whatever it asks for. */
  largestPage: number;
  /** The `/u/<n>` of a second account, which added threads and every RPC then need. */
  account: number | null;
  /** The anti-forgery token. Change it under an open page, and that page's copy gets 400. */
  token: string;
  temporaryReadable: boolean;
}

export const GEMINI_DEFAULTS: GeminiOptions = {
  ...DEFAULT_OPTIONS,
  flattens: 'insertText',
  temporaryIdInUrl: false,
  sendShape: 'wrapped',
  longestInput: 30_000,
  largestPage: 10,
  account: null,
  token: 'stand-in-token:1792000000000',
  temporaryReadable: false,
};

export const accountPrefix = (account: number | null): string => (account === null ? '' : `/u/${account}`);
