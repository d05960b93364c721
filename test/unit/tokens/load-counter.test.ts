import { expect, it, vi } from 'vitest';
import { packTable } from '../../../modules/token-table/pack';
import { loadCounter } from '../../../src/platform/counter';

it('names a failed load, tries again, and then loads no more', async () => {
  const fetch = vi.fn().mockRejectedValueOnce(new TypeError()).mockResolvedValue(new Response(packTable()));
  vi.stubGlobal('fetch', fetch);
  await expect(loadCounter()).rejects.toThrow('The token table could not be loaded');
  const [first, second] = await Promise.all([loadCounter(), loadCounter()]);
  expect(first.count('o200k')('Hello, world')).toBe(3);
  expect(second).toBe(first);
  expect(fetch).toHaveBeenCalledTimes(2);
});
