import * as v from 'valibot';
import { type Browser, browser } from 'wxt/browser';

const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** What content scripts may know. Nothing secret belongs here: they can read this storage area. */
export const SettingsSchema = v.object({
  /** A lower room, in tokens, by site id. */
  caps: v.fallback(v.record(v.string(), whole(4000, 10_000_000)), () => ({})),
  preparePercent: v.fallback(whole(1, 100), 60),
  offerPercent: v.fallback(whole(1, 100), 80),
  offerTurns: v.fallback(whole(2, 100_000), 200),
  /** Null is a tenth of the chat. */
  seedTokens: v.fallback(v.nullable(whole(1000, 1_000_000)), null),
  showMeter: v.fallback(v.boolean(), true),
  /** Compacts at the threshold and retries at the limit without asking. */
  automatic: v.fallback(v.boolean(), false),
  summariser: v.fallback(v.picklist(['digest', 'site', 'endpoint']), 'digest'),
  /** The text that frames the summary in a seed. Null is the built-in one. */
  seedTemplate: v.fallback(v.nullable(v.string()), null),
  /** What a model is told to do. Null is the built-in text. */
  instructions: v.fallback(v.nullable(v.string()), null),
  keepHistory: v.fallback(v.boolean(), true),
  /** How long after a chain's last use its transcripts are kept. */
  transcriptDays: v.fallback(whole(1, 3650), 90),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

const withDefaults = (changed: unknown): Settings => v.parse(SettingsSchema, changed ?? {});

/** Only what the user changed is stored, so that a better default reaches everyone else. */
const loadChanged = async (): Promise<Partial<Settings> | undefined> =>
  (await browser.storage.local.get<{ settings?: Partial<Settings> }>('settings')).settings;

export const DEFAULT_SETTINGS: Settings = withDefaults({});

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
