import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { longChat } from '../standins/chats';
import { expectAccessible } from './accessibility';
import { expect, pressShortcut, stopWorker, test } from './fixtures';
import { age, continueChat, entries, openHistory } from './history-user';
import { button, changeSettings, compact, newTabFrom, openChat, seedIsReady, send, stored } from './user';

const EXPORT = 'test/fixtures/v1/export.json';
const chat = () => longChat({ tokens: 20_000 });
const transcripts = (app) => stored(app, 'transcripts', 'carryover-history');
const pick = (page: Page, file) => page.locator('input[type=file]').setInputFiles(file);

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).first().click()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}

async function confirm(page: Page, name: string) {
  await button(page, name).first().click();
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
}

test('a hand-off is listed with its links, seed and transcript, and the popup leads back', async ({
  app,
  page,
  standIns: { chatgpt },
}) => {
  const turns = chat();
  const thread = chatgpt.addThread(turns, { title: 'Bikes: a/b <i>' });
  await openChat(page, thread.url);
  const next = await continueChat(app, page, chatgpt);

  const popup = await app.openPopup(next);
  await expect(popup.getByRole('link', { name: 'Bikes: a/b <i>' })).toHaveAttribute('href', thread.url);

  await app.restart();
  const history = await openHistory(app);
  await expect(history.getByRole('article', { name: 'Bikes: a/b <i>' })).toContainText(
    /Transcript expires on \d/,
  );
  await expect(history.getByRole('link', { name: 'Old thread' })).toHaveAttribute('href', thread.url);
  await expect(history.getByRole('link', { name: 'New thread' })).toHaveAttribute(
    'href',
    new RegExp(chatgpt.sent[0].threadId),
  );

  await button(history, 'Seed').press('Enter');
  await expect(history.getByRole('dialog')).toContainText('End of Carryover seed');
  const seed = (await history.locator('dialog pre').allTextContents()).join('');
  expect(chatgpt.sent[0].text).toBe(`${seed.trimEnd()}\n\nGo on.`);
  await history.keyboard.press('Escape');
  await expect(button(history, 'Seed')).toBeFocused();

  await button(history, 'Transcript').click();
  await expect
    .poll(() => history.locator('dialog pre').allTextContents())
    .toEqual(turns.map(({ text }) => text));
  await history.keyboard.press('Escape');

  const markdown = await download(history, 'Export as Markdown');
  expect(markdown.name).toMatch(/^\d{4}-\d\d-\d\d Bikes a b i\.md$/);
  expect(markdown.text.match(/^## (You|ChatGPT)$/gm)).toHaveLength(turns.length);
  expect(markdown.text).toContain(turns[0].text);
});

test('temporary chats, and any chat while keeping is off, are not kept', async ({
  app,
  page,
  standIns: { chatgpt },
}) => {
  await openChat(page, chatgpt.addThread(chat(), { temporary: true }).url);
  await compact(page);
  await expect(page.getByText('Continued in a new tab')).toBeVisible();

  const history = await openHistory(app);
  await history.getByLabel('Keep compacted chats').click();
  await expect(history.getByText('Keeping is switched off')).toBeVisible();
  await openChat(page, chatgpt.addThread(chat()).url);
  await continueChat(app, page, chatgpt);
  expect(await entries(app)).toEqual([]);
  expect(await transcripts(app)).toEqual([]);
});

test('a smaller seed takes over the transcript of the one that was refused', async ({
  app,
  page,
  standIns: { chatgpt },
}) => {
  chatgpt.options.refuse = () => (chatgpt.sent.some(({ refused }) => refused) ? null : 'message-too-long');
  await openChat(page, chatgpt.addThread(chat()).url);
  const refused = await compact(page);
  await send(refused, chatgpt);
  const [before] = await entries(app);
  await seedIsReady(await newTabFrom(refused, () => button(refused, 'Use a smaller seed').click()));

  await expect.poll(async () => (await entries(app)).map(({ id }) => id === before.id)).toEqual([false]);
  const [after] = await entries(app);
  expect(after.tokensAfter).toBeLessThan(before.tokensAfter);
  expect(after).toMatchObject({ transcript: 'kept', transcriptBytes: before.transcriptBytes });
  expect(await transcripts(app)).toHaveLength(1);
});

test('a disk that refuses the transcript does not stop the hand-off', async ({
  app,
  page,
  standIns: { chatgpt },
}) => {
  await openChat(page, chatgpt.addThread(chat()).url);
  await (await app.worker()).evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === 'transcripts') throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await continueChat(app, page, chatgpt);
  const history = await openHistory(app);
  await expect(history.getByText('Transcript could not be saved')).toBeVisible();
  await expect(history.getByRole('link', { name: 'New thread' })).toBeVisible();
});

test('a worker stopped before it has written the transcript writes it afterwards', async ({
  app,
  page,
  standIns: { chatgpt },
}) => {
  await openChat(page, chatgpt.addThread(chat()).url);
  await (await app.worker()).evaluate(() => {
    IDBObjectStore.prototype.getAll = new Proxy(IDBObjectStore.prototype.getAll, {
      apply: (getAll, store, args) =>
        store.name === 'entries' ? new Promise(() => {}) : Reflect.apply(getAll, store, args),
    });
  });
  await newTabFrom(page, () => pressShortcut(page));
  await expect.poll(() => stored(app, 'handoffs')).toHaveLength(1);
  await stopWorker(page);
  await expect(page.getByText('Continued in a new tab')).toBeVisible();
  expect(await entries(app)).toMatchObject([{ transcript: 'kept' }]);
});

test('a transcript expires unless its chain is visited or starred', async ({
  app,
  page,
  standIns: { chatgpt },
}) => {
  const thread = chatgpt.addThread(chat());
  await openChat(page, thread.url);
  await continueChat(app, page, chatgpt);
  await age(app, 89);
  await openChat(page, thread.url);
  await expect.poll(async () => Date.now() - (await entries(app))[0].usedAt).toBeLessThan(60_000);

  const history = await openHistory(app);
  await button(history, 'Star').click();
  await expect(button(history, 'Star')).toHaveAttribute('aria-pressed', 'true');
  await age(app, 400);
  await history.reload();
  await button(history, 'Star').click();
  await expect(history.getByText(/Transcript expires on/)).toBeVisible();

  await age(app, 31);
  await changeSettings(app, { transcriptDays: 30 });
  await expect(history.getByText('Transcript expired')).toBeVisible();
  await expect(button(history, 'Seed')).toBeVisible();
  expect(await transcripts(app)).toEqual([]);
});

test('everything is exported, deleted and imported again; a bad file changes nothing', async ({ app }) => {
  const history = await openHistory(app);
  await pick(history, EXPORT);
  await expect(history.getByText('4 hand-offs added.')).toBeVisible();
  const { text } = await download(history, 'Export everything');
  expect(JSON.parse(text)).toEqual(JSON.parse(await readFile(EXPORT, 'utf8')));

  await confirm(history, 'Delete everything');
  await expect(history.getByText('Nothing here yet')).toBeVisible();
  const file = (content: string) => ({
    name: 'a.json',
    mimeType: 'application/json',
    buffer: Buffer.from(content),
  });
  await pick(history, file(text.slice(0, -200)));
  await expect(history.getByText(/cut off/)).toBeVisible();
  expect(await entries(app)).toEqual([]);

  await pick(history, file(`\ufeff${text.replaceAll('\n', '\r\n')}`));
  await expect(history.getByText('4 hand-offs added.')).toBeVisible();
  expect((await download(history, 'Export everything')).text).toBe(text);
});

test('a damaged entry costs no other, and the export says that it is left out', async ({ app }) => {
  const history = await openHistory(app);
  await pick(history, EXPORT);
  await expect(history.getByText('4 hand-offs added.')).toBeVisible();
  await history.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await done(indexedDB.open('carryover-history'));
    await done(db.transaction('entries', 'readwrite').objectStore('entries').put({ id: 'damaged' }));
  });
  expect(JSON.parse((await download(history, 'Export everything')).text).handoffs).toHaveLength(4);
  await expect(history.getByText(/Left out.*: 1 hand-off/)).toBeVisible();
});

test('a newer release’s databases are left alone, and a chat still continues', async ({
  app,
  page,
  standIns,
}) => {
  const history = await openHistory(app);
  await pick(history, EXPORT);
  await expect(history.getByText('4 hand-offs added.')).toBeVisible();
  await history.evaluate(async () => {
    for (const name of ['carryover', 'carryover-history']) {
      const request = indexedDB.open(name, 2);
      await new Promise((resolve) => request.addEventListener('success', resolve));
      request.result.close();
    }
  });
  await history.reload();
  await expect(history.getByText('A newer Carryover stored this')).toBeVisible();
  await page.bringToFront();
  await openChat(page, standIns.chatgpt.addThread(chat()).url);
  await compact(page);
  expect(await entries(app)).toHaveLength(4);
});

test('deleting takes summaries, pins and saved seeds with it', async ({
  app,
  page,
  standIns: { chatgpt },
}) => {
  await openChat(page, chatgpt.addThread(chat()).url);
  await page
    .getByText(/That settles item/)
    .last()
    .hover();
  await button(page, /^Pin/).click();
  await (await compact(page)).close();
  const leftovers = () =>
    Promise.all(
      ['summaries', 'pins', 'handoffs'].map(async (store) => (await stored(app, store)).length > 0),
    );
  expect(await leftovers()).toEqual([true, true, true]);

  const history = await openHistory(app);
  await pick(history, EXPORT);
  await expect(history.getByRole('article')).toHaveCount(3);
  await confirm(history, 'Delete');
  await expect(history.getByRole('article')).toHaveCount(2);
  expect(await leftovers()).toEqual([false, false, false]);
  expect(await transcripts(app)).toHaveLength(2);
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`every view is accessible, ${colorScheme}`, async ({ app }) => {
    const history = await openHistory(app);
    await history.emulateMedia({ colorScheme });
    await expectAccessible(history);
    await pick(history, EXPORT);
    await expect(history.getByRole('article')).toHaveCount(2);
    await expectAccessible(history);
    for (const name of ['Transcript', 'Delete everything']) {
      await button(history, name).first().press('Enter');
      await expect(history.getByRole('dialog')).toBeVisible();
      await expectAccessible(history);
      await history.keyboard.press('Escape');
      await expect(button(history, name).first()).toBeFocused();
    }
    await history.getByLabel('Filter by title').fill('CONTINUED');
    await expect(history.getByRole('article')).toHaveAccessibleName('Sourdough for the café');
  });
}
