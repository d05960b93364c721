import type { Home, Thread } from '../thread';
import type { Plan } from './options';

export const GIZMOS = {
  project: { id: 'g-p-67d1c0ffee0a4b5c8d9e0f1a2b3c4d5e', slug: 'field-notes', type: 'snorlax' },
  gpt: { id: 'g-Ab3dE6gH9', slug: 'recipe-coach', type: 'gpt' },
};

export const homePath = (home: Home): string => (home ? `/g/${GIZMOS[home].id}-${GIZMOS[home].slug}` : '');

export const threadPath = ({ id, home, temporary }: Pick<Thread, 'id' | 'home' | 'temporary'>): string =>
  `${homePath(home)}/c/${id}${temporary ? '?temporary-chat=true' : ''}`;

export const FAMILIES = { 'gpt-6': '6', 'gpt-5-6': 'GPT-5.6 Sol' };
export const EFFORT_LABELS = { instant: 'Instant', thinking: 'Thinking', pro: 'Pro' };
export type Effort = keyof typeof EFFORT_LABELS;

export const effortOf = (slug: string): Effort =>
  (slug.endsWith('-pro') && 'pro') || (slug.endsWith('-thinking') && 'thinking') || 'instant';

interface Limits {
  window: number;
  /** The server refuses a message over this. */
  messageTokens: number;
  /** Send is disabled over this. */
  messageCharacters: number;
}

const LIMITS: Record<Plan, Partial<Record<Effort, Limits>> & { instant: Limits }> = {
  free: { instant: { window: 34_834, messageTokens: 22_000, messageCharacters: Infinity } },
  plus: {
    instant: { window: 52_815, messageTokens: 32_807, messageCharacters: 211_256 },
    thinking: { window: 262_144, messageTokens: 81_807, messageCharacters: 1_048_572 },
  },
  pro: {
    instant: { window: 137_000, messageTokens: 103_000, messageCharacters: 545_000 },
    thinking: { window: 262_144, messageTokens: 103_000, messageCharacters: 1_045_000 },
    pro: { window: 410_000, messageTokens: 104_000, messageCharacters: 1_635_000 },
  },
};

export const effortsOn = (plan: Plan) => Object.keys(LIMITS[plan]) as Effort[];

export const limitsOf = (plan: Plan, slug: string): Limits =>
  LIMITS[plan][effortOf(slug)] ?? LIMITS[plan].instant;

export const modelsOn = (plan: Plan): { slug: string; title: string }[] => [
  { slug: 'auto', title: 'Auto' },
  ...Object.keys(FAMILIES).flatMap((family) => {
    const name = `GPT-${family.slice(4).replace('-', '.')}`;
    const efforts = effortsOn(plan).map((effort) => ({
      slug: `${family}-${effort}`,
      title: `${name} ${EFFORT_LABELS[effort]}`,
    }));
    return [{ slug: family, title: name }, ...efforts];
  }),
];

/** The slug that a reply bears, which is never `auto`. */
export const resolvedSlug = (slug: string): string => (slug === 'auto' ? 'gpt-6' : slug);
