import type { Options } from '../contract';
import { translate } from '../labels';
import type { Mutation } from '../mutation';
import { type Boot, PAGE_HEADER } from '../protocol';

export const bootAs = <SiteOptions extends Options>() => Reflect.get(window, 'boot') as Boot<SiteOptions>;

export const boot = bootAs<Options>();
export const { options } = boot;

const requested = options.mutate ?? { seed: 0, kinds: [] };
export const locale = requested.kinds.includes('labels') ? 'de' : options.locale;
export const mutation: Mutation = {
  ...requested,
  kinds: locale === 'de' ? [...requested.kinds, 'labels'] : requested.kinds,
};

/** For visible text. Labels in attributes are translated as they are rendered. */
export const t = (label: string): string => (locale === 'de' ? translate(label) : label);

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export function request(path: string, body?: unknown, signal?: AbortSignal): Promise<Response> {
  const headers = { [PAGE_HEADER]: '1', 'content-type': 'application/json' };
  return fetch(path, body ? { method: 'POST', body: JSON.stringify(body), headers, signal } : { headers });
}
