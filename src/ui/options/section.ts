import type { Settings } from '../../store/settings';
import type { Range } from './whole-number';

/** What each section of the settings page is given. */
export interface SectionProps {
  settings: Settings;
  save(change: Partial<Settings>): void;
}

export const RANGES = {
  cap: { least: 4000, most: 10_000_000 },
  preparePercent: { least: 1, most: 100 },
  offerPercent: { least: 1, most: 100 },
  offerTurns: { least: 2, most: 100_000 },
  seedTokens: { least: 1000, most: 1_000_000 },
  transcriptDays: { least: 1, most: 3650 },
} satisfies Record<string, Range>;
