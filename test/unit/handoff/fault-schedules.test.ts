import { expect, it } from 'vitest';
import { seeded } from '../../standins/random';
import { createWorld, orderFor } from './world';

const SCHEDULES = 1000;
const MOVES = 40;
const CHATS = ['a', 'b'];

/**
 * Users, tabs and faults take random turns, two at a time. The model is what each user could see: whether
 * their seed was accepted, how many threads it became, and which drafts were taken out of a composer.
 */
async function runSchedule(seed: number, seen: Set<string>) {
  const { between, pick } = seeded(seed);
  const random = () => between(0, 999_999) / 1_000_000;
  let faultRate = pick([0, 0.02, 0.1]);
  const world = createWorld(() => random() < faultRate);
  const { handoffs } = world;
  const model = Object.fromEntries(
    CHATS.map((name) => [name, { isSaved: false, threads: 0, drafts: new Set() }]),
  );
  const jobOf = (name) => [...world.jobs.values()].find(({ title }) => title === name);
  const threadOf = (name) => ({ site: 'site', key: `site/after-${name}`, url: '' });
  const scripts = new Map();
  const busy = new Set();

  /** What a content script does, one call to the worker at a time. */
  async function* script(tabId: number) {
    const job = await handoffs.claim(tabId);
    if (!job || job.step === 'sent' || job.step === 'linked') return;
    expect(job.title, 'a tab gets only its own seed').toBe(world.tabs.get(tabId));
    const chat = model[job.title];
    yield;
    const draft = random() < 0.3 ? `<draft ${random()}>` : '';
    if (!(await handoffs.advance(tabId, { step: 'inserted', setAside: job.setAside + draft }))) return;
    if (draft) chat.drafts.add(draft);
    yield;
    if (random() < 0.1) await handoffs.advance(tabId, { stalled: true });
    yield;
    await handoffs.advance(tabId, { step: 'verified' });
    yield;
    if (!(await handoffs.advance(tabId, { step: 'sent' }))) return;
    yield;
    if (random() < 0.2) {
      seen.add('refused');
      return void (await handoffs.advance(tabId, { stalled: true, refused: true }));
    }
    chat.threads++;
    yield;
    await handoffs.link(tabId, threadOf(job.title));
    yield;
    chat.drafts.clear();
    await handoffs.advance(tabId, { setAside: '' });
  }

  async function work(tabId: number) {
    if (!scripts.has(tabId)) scripts.set(tabId, script(tabId));
    return (await scripts.get(tabId).next()).done;
  }

  const inTab = (move) => async () => {
    const tabId = pick([...world.tabs.keys()].slice(-3));
    if (!tabId || busy.has(tabId)) return;
    busy.add(tabId);
    await Promise.resolve(move(tabId)).finally(() => busy.delete(tabId));
  };
  const moves = [
    ...Array(10).fill(inTab(work)),
    inTab((tabId) => world.tabs.delete(tabId)),
    inTab((tabId) => scripts.delete(tabId)),
    inTab((tabId) => handoffs.release(tabId)),
    ...CHATS.map((name) => async () => {
      // Once a seed has become a thread, asking again is asking for another.
      if (model[name].threads > 0) return;
      await handoffs.start(orderFor(name, { send: true }), 0);
      model[name].isSaved = true;
    }),
    async () => handoffs.resume(pick(await handoffs.stranded())?.id, 0),
  ];
  const ignoreFault = (error) => expect(error.message).toBe('Stopped');

  function check() {
    for (const [name, { isSaved, threads, drafts }] of Object.entries(model)) {
      const job = jobOf(name);
      expect(threads, 'nothing is sent twice').toBeLessThanOrEqual(1);
      if (isSaved && threads === 0) expect(job?.seed, 'no seed is lost').toBe(orderFor(name).seed);
      for (const draft of drafts) expect(job?.setAside, 'no draft is lost').toContain(draft);
      if (world.links.has(name)) expect(threads, 'only a thread is linked').toBe(1);
      if (job) seen.add(job.step);
    }
  }

  for (let move = 0; move < MOVES; move++) {
    await Promise.all([pick(moves)().catch(ignoreFault), pick(moves)().catch(ignoreFault)]);
    const upset = random();
    // An update ends every script and forgets the owners. A restart closes the tabs as well.
    if (upset < 0.04) scripts.clear();
    if (upset < 0.04) world.owners.clear();
    if (upset < 0.02) world.restartBrowser();
    check();
  }

  // With the faults over and the tabs closed, the popup offers every job, and each unsent one can be finished.
  faultRate = 0;
  world.tabs.clear();
  const offered = await handoffs.stranded();
  expect(offered).toHaveLength(world.jobs.size);
  for (const job of offered) {
    const lastTab = world.lastTab;
    await handoffs.resume(job.id, 0);
    const mayBeSent = job.step === 'sent' || job.step === 'linked';
    expect(world.lastTab - lastTab).toBe(mayBeSent ? 0 : 1);
    if (mayBeSent) continue;
    expect(await handoffs.claim(world.lastTab)).toMatchObject({ id: job.id, send: false });
    while (!(await work(world.lastTab)));
    expect(model[job.title].threads === 1 || jobOf(job.title).stalled).toBe(true);
  }
  check();
}

it(`loses nothing and sends nothing twice, in ${SCHEDULES} random fault schedules`, async () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < SCHEDULES; seed++) {
    await runSchedule(seed, seen).catch((cause) => {
      throw new Error(`Schedule ${seed}: ${cause.message}`, { cause });
    });
  }
  expect([...seen].sort()).toEqual(['inserted', 'linked', 'opened', 'refused', 'saved', 'sent', 'verified']);
});
