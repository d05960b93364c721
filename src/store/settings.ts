import { type Browser, browser } from 'wxt/browser';

/** What content scripts may know. Nothing secret belongs here: they can read this storage area. */
export interface Settings {
  /** A lower room, in tokens, by site id. */
  caps: Record<string, number>;
  preparePercent: number;
  offerPercent: number;
  offerTurns: number;
  /** Null is a tenth of the chat. */
  seedTokens: number | null;
  showMeter: boolean;
  /** Compacts at the threshold and retries at the limit without asking. */
  automatic: boolean;
  summariser: 'digest' | 'site' | 'endpoint';
  /** The text that frames the summary in a seed. Null is the built-in one. */
  seedTemplate: string | null;
  /** What a model is told to do. Null is the built-in text. */
  instructions: string | null;
  keepHistory: boolean;
  /** How long after a chain's last use its transcripts are kept. */
  transcriptDays: number;
}

export const DEFAULT_SETTINGS: Settings = {
  caps: {},
  preparePercent: 60,
  offerPercent: 80,
  offerTurns: 200,
  seedTokens: null,
  showMeter: true,
  automatic: false,
  summariser: 'digest',
  seedTemplate: null,
  instructions: null,
  keepHistory: true,
  transcriptDays: 90,
};

/** The settings page is the only writer, and it checks each value. */
const withDefaults = (changed: unknown): Settings => ({
  ...DEFAULT_SETTINGS,
  ...(changed as Partial<Settings>),
});

/** Only what the user changed is stored, so that a better default reaches everyone else. */
const loadChanged = async (): Promise<Partial<Settings> | undefined> =>
  (await browser.storage.local.get<{ settings?: Partial<Settings> }>('settings')).settings;

export const loadSettings = async (): Promise<Settings> => withDefaults(await loadChanged());

export const saveSettings = (change: Partial<Settings>): Promise<void> =>
  navigator.locks.request('settings', async () =>
    browser.storage.local.set({ settings: { ...(await loadChanged()), ...change } }),
  );

export function watchSettings(listener: (settings: Settings) => void): () => void {
  const onChanged = ({ settings }: Record<string, Browser.storage.StorageChange>): void => {
    if (settings) listener(withDefaults(settings.newValue));
  };
  browser.storage.local.onChanged.addListener(onChanged);
  return () => browser.storage.local.onChanged.removeListener(onChanged);
}
