import { storage } from 'wxt/utils/storage';
import type { Tier } from '../handoff/job';
import type { Account } from '../sites/site';
import { hasLapsed } from './retention';

/* What has been learnt about each site as a place to send a seed. No chat is named here. */

const lastAccount = (site: string) => storage.defineItem<Account>(`local:account/${site}`);

export const accountLastSeen = (site: string): Promise<Account | null> => lastAccount(site).getValue();

export const rememberAccount = (site: string, account: Account): Promise<void> =>
  lastAccount(site).setValue(account);

export const tierOf = (site: string, account: Account | null, model: string): Tier =>
  `${site}/${account?.plan ?? 'unknown'}/${model}`;

/** Sites change their limits, and a refusal may have been a passing fault. */
const CEILING_DAYS = 30;

const seedCeiling = (tier: Tier, area: 'local' | 'session') =>
  storage.defineItem<{ tokens: number; at: number }>(`${area}:seed-ceiling/${tier}`);

/** The largest seed worth trying, after this tier refused a larger one. */
export async function learntCeiling(tier: Tier): Promise<number> {
  const ceilings = [
    await seedCeiling(tier, 'local').getValue(),
    await seedCeiling(tier, 'session').getValue(),
  ];
  return Math.min(
    ...ceilings.flatMap((each) => (each && !hasLapsed(each.at, CEILING_DAYS) ? each.tokens : [])),
  );
}

export async function lowerCeiling(tier: Tier, tokens: number, isPrivate: boolean): Promise<void> {
  const ceiling = { tokens: Math.min(tokens, await learntCeiling(tier)), at: Date.now() };
  await seedCeiling(tier, isPrivate ? 'session' : 'local').setValue(ceiling);
}
