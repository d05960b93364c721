import { defineExtensionMessaging } from '@webext-core/messaging';
import type { Check, Command, Details, Preview, TabView } from './view';

/** What the popup and the worker ask of a chat tab. */
export interface TabProtocol {
  command(command: Command): void;
  details(): Details | null;
  preview(): Preview | null;
  check(): Check[];
}

export const { sendMessage: askTab, onMessage: onTabMessage } = defineExtensionMessaging<TabProtocol>();

/** A port of this name gets the tab's `TabView` at once, and again whenever it changes. */
export const VIEW_PORT = 'view';

export type { TabView };
