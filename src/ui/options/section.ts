import { type Settings, SettingsSchema } from '../../store/settings';
import type { Range } from '../whole-number';

/** What each section of the settings page is given. */
export interface SectionProps {
  settings: Settings;
  save(change: Partial<Settings>): void;
}

const { entries } = SettingsSchema;

const rangeOf = ({ pipe: [, , least, most] }: Pick<typeof entries.offerTurns, 'pipe'>): Range => ({
  least: least.requirement,
  most: most.requirement,
});

/** Taken from the schema, which would quietly replace a value outside them with the default. */
export const RANGES = {
  cap: rangeOf(entries.caps.value),
  preparePercent: rangeOf(entries.preparePercent),
  offerPercent: rangeOf(entries.offerPercent),
  offerTurns: rangeOf(entries.offerTurns),
  seedTokens: rangeOf(entries.seedTokens.wrapped),
  transcriptDays: rangeOf(entries.transcriptDays),
};
