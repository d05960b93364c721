import { longChat } from '../standins/chats';
import { expect, pressShortcut, stopWorker, test } from './fixtures';
import { fillStorage, holdAt, updateExtension } from './interrupt';
import { inMemory } from './storage';
import {
  button,
  changeSettings,
  chatTabs,
  compact,
  composer,
  handoffIsDone,
  meter,
  newTabFrom,
  notice,
  openChat,
  openSavedSeeds,
  retry,
  seedIsReady,
  seedsSentTo,
  send,
  sendRefused,
  stored,
  timesIn,
} from './user';
import { EVERY_VARIANT, setUp } from './variants';

const STEPS = ['saved', 'opened', 'inserted', 'verified', 'sent'];
const CHAT = longChat({ tokens: 4000 });
const QUESTION = 'Where is the quokka?';

/** The sites take turns, so that each fault and each step meets all of them. */
let turn = 0;
function atEachStep(title: string, steps: string[], run) {
  for (const step of steps) {
    const variant = EVERY_VARIANT[turn++ % EVERY_VARIANT.length];
    test(`${title} at "${step}" (${variant})`, async ({ app, page, standIns }) => {
      const site = setUp(standIns, variant);
      await openChat(page, site.addThread(CHAT).url);
      await run({ app, page, site, step, hold: await holdAt(app, step) });
    });
  }
}

/** A retry takes every step by itself. */
async function retryUntilHeld({ page, site, hold }) {
  await sendRefused(page, site, QUESTION);
  await button(page, 'Compact and retry').click();
  await hold.reached();
}

async function endsInOneThread({ app, site }) {
  await expect.poll(() => seedsSentTo(site), { timeout: 20_000 }).toHaveLength(1);
  await expect.poll(() => inMemory(app)).not.toMatch(/handoffs\/|owner\//);
  await handoffIsDone(app);
  expect(seedsSentTo(site).map(({ text }) => timesIn(text, QUESTION))).toEqual([1]);
}

/** Once Send may have been pressed, the popup offers only to copy. */
async function endsInSavedSeed({ app, site, step }, over) {
  const popup = await openSavedSeeds(app, over);
  expect(seedsSentTo(site)).toEqual([]);
  await expect(button(popup, 'Copy')).toHaveCount(1);
  if (step === 'sent') return expect(button(popup, 'Resume')).toHaveCount(0);
  const next = await newTabFrom(over, () => button(popup, 'Resume').click());
  await expect(notice(next)).toContainText('Nothing has been sent');
  await send(next, site);
  await endsInOneThread({ app, site });
}

atEachStep('one thread is seeded when the worker stops', STEPS, async (run) => {
  await retryUntilHeld(run);
  await stopWorker(run.page);
  if (run.step === 'sent') {
    // Leave to send was stored and never heard, so it is not given again.
    const next = chatTabs(run.page).at(-1);
    await expect(notice(next)).toContainText('Your message has not been sent');
    await send(next, run.site);
  }
  await endsInOneThread(run);
  expect(chatTabs(run.page)).toHaveLength(2);
});

atEachStep('one thread is seeded when the old tab closes', STEPS, async (run) => {
  await run.app.context.newPage();
  await run.page.bringToFront();
  await retryUntilHeld(run);
  await run.page.close();
  await run.hold.release();
  await endsInOneThread(run);
});

atEachStep('one thread is seeded when the popup closes', ['saved', 'opened'], async (run) => {
  await sendRefused(run.page, run.site, QUESTION);
  const popup = await run.app.openPopup(run.page);
  await button(popup, 'Compact and retry').click();
  await run.hold.reached();
  await popup.close();
  await run.hold.release();
  await endsInOneThread(run);
});

atEachStep('one thread is seeded when the disk fills', STEPS, async (run) => {
  await retryUntilHeld(run);
  await fillStorage(run.app, ['disk']);
  await run.hold.release();
  await endsInOneThread(run);
});

atEachStep('the seed is saved when the new tab closes', STEPS.slice(2), async (run) => {
  await retryUntilHeld(run);
  await chatTabs(run.page).at(-1).close();
  await run.hold.release();
  await endsInSavedSeed(run, run.page);
});

atEachStep('the seed is saved when the browser restarts', STEPS, async (run) => {
  await retryUntilHeld(run);
  await run.app.restart();
  await endsInSavedSeed(run, await run.app.context.newPage());
});

atEachStep('the seed is saved when the extension is updated', STEPS, async (run) => {
  await retryUntilHeld(run);
  // A call that is still unanswered may reach the new version, which then finishes the job instead.
  if (['saved', 'opened'].includes(run.step)) await openChat(run.page, run.page.url());
  else await expect(notice(run.page)).toContainText('Continued in a new tab');
  await updateExtension(run.app);
  await expect(meter(run.page)).toHaveCount(1);
  await endsInSavedSeed(run, run.page);
});

atEachStep(
  'one tab is seeded when the shortcut is pressed again',
  STEPS.slice(0, 4),
  async ({ page, site, hold }) => {
    await pressShortcut(page);
    await hold.reached();
    for (const tab of chatTabs(page)) await pressShortcut(tab);
    await hold.release();
    await expect(notice(page)).toContainText('Continued in a new tab');
    await expect.poll(() => chatTabs(page)).toHaveLength(2);
    const next = chatTabs(page)[1];
    await seedIsReady(next);
    expect(timesIn((await send(next, site)).text, '[Carryover seed')).toBe(1);
    expect(chatTabs(page)).toHaveLength(2);
  },
);

test('two tabs that compact at once each get their own seed, and two on one chat share one', async ({
  app,
  page,
  standIns,
}) => {
  const site = standIns.chatgpt;
  const urls = ['aardvark', 'bandicoot'].map(
    (name) => site.addThread([{ role: 'user', text: `About the ${name}` }, ...CHAT.slice(1)]).url,
  );
  const tabs = [page, await app.context.newPage(), await app.context.newPage()];
  for (const [index, tab] of tabs.entries()) await openChat(tab, urls[index % 2]);
  const hold = await holdAt(app, 'saved');
  for (const tab of tabs) {
    await pressShortcut(tab);
    await expect(notice(tab)).toContainText('Writing the seed');
  }
  await hold.release();
  for (const tab of tabs) await expect(notice(tab)).toContainText('Continued in a new tab');
  await expect.poll(() => chatTabs(page)).toHaveLength(5);
  for (const next of chatTabs(page).slice(3)) {
    await next.bringToFront();
    await seedIsReady(next);
    await send(next, site);
  }
  expect(site.sent.map(({ text }) => text.match(/aardvark|bandicoot/g)).sort()).toEqual([
    ['aardvark'],
    ['bandicoot'],
  ]);
  await handoffIsDone(app);
});

test('an automatic retry is sent from a tab in the background if the user has turned to another', async ({
  app,
  page,
  standIns,
}) => {
  const site = setUp(standIns, 'Claude merged');
  await changeSettings(app, { automatic: true });
  await openChat(page, site.addThread(CHAT).url);
  const hold = await holdAt(app, 'saved');
  await sendRefused(page, site, QUESTION);
  await hold.reached();
  await (await app.context.newPage()).bringToFront();
  await hold.release();
  await endsInOneThread({ app, site });
  const active = await (await app.worker()).evaluate(() =>
    chrome.tabs.query({ active: true, url: 'https://claude.ai/*' }),
  );
  expect(active).toEqual([]);
});

for (const variant of ['ChatGPT shell', 'Claude merged'] as const) {
  test(`${variant}: a new tab that is signed out leaves the seed saved, and signing in sends nothing`, async ({
    app,
    page,
    standIns,
  }) => {
    const site = setUp(standIns, variant);
    await openChat(page, site.addThread(CHAT).url);
    await sendRefused(page, site, QUESTION);
    const hold = await holdAt(app, 'opened');
    const next = await newTabFrom(page, async () => {
      await button(page, 'Compact and retry').click();
      await hold.reached();
      site.options.signedOut = true;
      await hold.release();
    });
    await expect(notice(next)).toContainText('signed out');
    await expect(button(await openSavedSeeds(app, page), 'Resume')).toBeVisible();
    site.options.signedOut = false;
    await next.reload();
    await expect(notice(next)).toContainText('Nothing has been sent');
    await send(next, site);
    await endsInOneThread({ app, site });
  });

  test(`${variant}: a composer that is late gets the seed`, async ({ app, page, standIns }) => {
    const site = setUp(standIns, variant);
    await openChat(page, site.addThread(CHAT).url);
    await sendRefused(page, site, QUESTION);
    site.options.composerDelayMs = 2000;
    await retry(page);
    await endsInOneThread({ app, site });
  });
}

test('a composer that never comes leaves the seed saved', async ({ app, page, standIns }) => {
  const site = setUp(standIns, 'Claude legacy');
  await openChat(page, site.addThread(CHAT).url);
  await sendRefused(page, site, QUESTION);
  site.options.composerDelayMs = Infinity;
  await expect(notice(await retry(page))).toContainText('The message box has not appeared', {
    timeout: 20_000,
  });
  site.options.composerDelayMs = 0;
  await endsInSavedSeed({ app, site, step: 'opened' }, page);
});

test('a new tab that fails to load leaves the seed saved', async ({ app, page, standIns }) => {
  const site = standIns.chatgpt;
  await openChat(page, site.addThread(CHAT).url);
  const next = await compact(page);
  await next.route('**', (route) => route.abort('internetdisconnected'));
  await next.reload().catch(() => {});
  await expect(button(await openSavedSeeds(app, page), 'Resume')).toBeVisible();
});

test('a new tab that moves to another chat puts nothing in it', async ({ app, page, standIns }) => {
  const site = setUp(standIns, 'Claude merged');
  site.addThread(CHAT, { title: 'Another chat' });
  await openChat(page, site.addThread(CHAT).url);
  const hold = await holdAt(app, 'inserted');
  const next = await newTabFrom(page, () => pressShortcut(page));
  await hold.reached();
  await next.getByRole('link', { name: 'Another chat' }).click();
  await hold.release();
  await expect.poll(() => stored(app, 'handoffs')).toMatchObject([{ stalled: true }]);
  await expect(composer(next, site)).toHaveText('');
});

test('with no space anywhere, the old tab says so and offers the seed to copy', async ({
  app,
  page,
  standIns,
}) => {
  await openChat(page, standIns.chatgpt.addThread(CHAT).url);
  await fillStorage(app, ['disk', 'memory']);
  await pressShortcut(page);
  await expect(notice(page)).toContainText('no space left');
  await expect(notice(page).getByRole('button', { name: 'Copy' })).toBeVisible();
  expect(chatTabs(page)).toHaveLength(1);
});

test('a saved seed outlives the last of the space', async ({ app, page, standIns }) => {
  const site = standIns.chatgpt;
  await openChat(page, site.addThread(CHAT).url);
  const hold = await holdAt(app, 'inserted');
  await retryUntilHeld({ page, site, hold });
  await fillStorage(app, ['disk', 'memory']);
  await hold.release();
  await expect(notice(chatTabs(page).at(-1))).toContainText('no space left');
  expect(await stored(app, 'handoffs')).toMatchObject([{ message: QUESTION }]);
  expect(seedsSentTo(site)).toEqual([]);
});

test('after an update, a waiting seed can still be sent, and the old tab compacts again', async ({
  app,
  page,
  standIns,
}) => {
  const site = standIns.chatgpt;
  await openChat(page, site.addThread(CHAT).url);
  const next = await compact(page);
  await updateExtension(app);
  await next.bringToFront();
  await expect(meter(next)).toHaveCount(1);
  await send(next, site, QUESTION);
  await endsInOneThread({ app, site });
  await compact(page);
});
