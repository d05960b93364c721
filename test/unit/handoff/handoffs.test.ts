import { describe, expect, it } from 'vitest';
import { createWorld, orderFor } from './world';

const THREAD = { site: 'site', key: 'site/new', url: 'https://site.example/new' };

async function started(change = {}) {
  const world = createWorld();
  return { ...world, job: await world.handoffs.start(orderFor('a', change), 0) };
}

describe('Handoffs', () => {
  it('sends only if the latest order says so', async () => {
    const { handoffs, tabs } = await started({ send: true, setAside: 'First' });
    tabs.clear();
    await handoffs.start(orderFor('a', { setAside: 'Second' }), 0);
    expect(await handoffs.claim(2)).toMatchObject({ send: false, setAside: 'First\n\nSecond' });
  });

  it.each([{ isPrivate: true, incognito: true }, { cookieStoreId: 'firefox-container-2' }])(
    'keeps the same seed apart when it is ordered again with %o',
    async (elsewhere) => {
      const { handoffs, jobs, job } = await started();
      const second = await handoffs.start(orderFor('a', { ...elsewhere, setAside: 'Typed there' }), 0);
      expect(second).toMatchObject({ ...elsewhere, setAside: 'Typed there' });
      expect(jobs.get(job.id)).toEqual(job);
    },
  );

  it.each([{ step: 'inserted' }, { stalled: true }])(
    'sends nothing from a page loaded after %o',
    async (progress) => {
      const { handoffs } = await started({ send: true });
      expect(await handoffs.claim(1)).toMatchObject({ send: true });
      await handoffs.advance(1, progress);
      expect(await handoffs.claim(1)).toMatchObject({ send: false });
    },
  );

  it('keeps a linked job until its draft has been given back', async () => {
    const { handoffs, links } = await started({ setAside: 'A draft' });
    await handoffs.link(1, THREAD);
    expect(links.get('a')).toBe(THREAD.key);
    expect(await handoffs.stranded()).toMatchObject([{ step: 'linked', setAside: 'A draft' }]);
    await handoffs.advance(1, { setAside: '' });
    expect(await handoffs.stranded()).toEqual([]);
  });

  it('links a seed pasted by hand, but not while another tab has it', async () => {
    const { handoffs, tabs, jobs } = await started();
    const pasted = { text: 'The seed of a\\. And a question', isAnswered: true };
    await handoffs.linkByText(9, THREAD, pasted);
    expect(jobs.size).toBe(1);
    tabs.clear();
    await handoffs.linkByText(9, THREAD, pasted);
    expect(jobs.size).toBe(0);
  });

  it('does not take a refused seed that the site stored for a delivered one', async () => {
    const { handoffs, job } = await started();
    await handoffs.advance(1, { step: 'sent' });
    await handoffs.advance(1, { stalled: true, refused: true });
    await handoffs.linkByText(1, THREAD, { text: job.seed, isAnswered: false });
    expect(await handoffs.stranded()).toMatchObject([{ step: 'verified' }]);
  });
});
