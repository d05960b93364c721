import { storage } from 'wxt/utils/storage';
import type { Tier } from '../handoff/job';
import type { Account } from '../sites/site';

/* What has been learnt about each site as a place to send a seed. No chat is named here. */

const lastAccount = (site: string) => storage.defineItem<Account>(`local:account/${site}`);

export const accountLastSeen = (site: string): Promise<Account | null> => lastAccount(site).getValue();

export const rememberAccount = (site: string, account: Account): Promise<void> =>
  lastAccount(site).setValue(account);

export const tierOf = (site: string, account: Account | null, model: string): Tier =>
  `${site}/${account?.plan ?? 'unknown'}/${model}`;

const seedCeiling = (tier: Tier, area: 'local' | 'session') =>
  storage.defineItem<number>(`${area}:seed-ceiling/${tier}`, { fallback: Number.POSITIVE_INFINITY });

/** The largest seed worth trying, after this tier refused a larger one. */
export const learntCeiling = async (tier: Tier): Promise<number> =>
  Math.min(await seedCeiling(tier, 'local').getValue(), await seedCeiling(tier, 'session').getValue());

export const lowerCeiling = async (tier: Tier, tokens: number, isPrivate: boolean): Promise<void> =>
  seedCeiling(tier, isPrivate ? 'session' : 'local').setValue(Math.min(tokens, await learntCeiling(tier)));
