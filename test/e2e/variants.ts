import type { StandIns } from '../standins/server';

/** Each front end of each site that is on from the start. */
export const VARIANTS = {
  'ChatGPT shell': { site: 'chatgpt', options: { frontEnd: 'shell' } },
  'ChatGPT classic': { site: 'chatgpt', options: { frontEnd: 'classic' } },
  'Claude merged': { site: 'claude', options: { backEnd: 'merged' } },
  'Claude legacy': { site: 'claude', options: { backEnd: 'legacy' } },
} as const;

export type Variant = keyof typeof VARIANTS;

export const EVERY_VARIANT = Object.keys(VARIANTS) as Variant[];

export function setUp(standIns: StandIns, variant: Variant, options: object = {}) {
  const site = standIns[VARIANTS[variant].site];
  Object.assign(site.options, VARIANTS[variant].options, options);
  return site;
}
