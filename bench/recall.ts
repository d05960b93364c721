import { mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Frame, Page } from '@playwright/test';
import { writeArchive } from '../src/history/archive';
import { type FullEntry, packTurns, withTexts } from '../src/history/entry';
import { launchBrowser, pressShortcut } from '../test/standins/browser';
import { longChat } from '../test/standins/chats';
import type { ScriptedTurn } from '../test/standins/contract';
import { seeded } from '../test/standins/random';
import { startStandIns } from '../test/standins/server';
import { EXTENSION, ms, printHead, printRow, timed } from './browser/rig';

const CHAIN = { threads: 10, tokens: 200_000 };
const HISTORY = { handoffs: 1000, tokens: 10_000 };
const OPENINGS = 7;
const PATIENT = { timeout: 300_000 };
const QUERIES = [
  'what did we decide about the booking reminders and how long is a slot',
  'keptItems list[dict] limit',
  'mechnaic inventroy remindr',
  'the test that we should run for each item',
];

type Row = [measure: string, result: string, target: string];

const quantile = (times: number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? Number.NaN;

/** The writers repeat themselves, and recall skips repeats. Made-up names make each paragraph and block new. */
function varied(turns: ScriptedTurn[], seed: number): ScriptedTurn[] {
  const random = seeded(seed);
  const name = (): string => `ref${random.between(0, random.between(0, 60_000)).toString(36)}`;
  return turns.map((turn) => ({
    ...turn,
    text: turn.text.replace(/(?<=[\w.:;)}])$(?<!```\w*)/gm, () => ` ${name()}`),
  }));
}

function handoff(from: string, to: string, turns: ScriptedTurn[], position: number): FullEntry {
  const thread = (id: string) => ({
    site: 'chatgpt',
    key: `chatgpt/${id}`,
    url: `https://chatgpt.com/c/${id}`,
  });
  const facts = {
    id: from,
    title: `Chat ${position}`,
    from: thread(from),
    site: 'chatgpt',
    to: thread(to),
    createdAt: Date.now() - 86_400_000 + position,
    usedAt: Date.now(),
    starred: false,
    tokensBefore: 40_000,
    tokensAfter: 4000,
    whole: true,
    transcript: 'kept' as const,
  };
  const transcript = packTurns(turns.map(({ role, text }) => ({ role, text, parts: [], ids: [] })));
  return withTexts(facts, 'A line of the seed.\n'.repeat(800), transcript);
}

/** Gives the time and the file's size. */
async function importInto(history: Page, folder: string, entries: FullEntry[]): Promise<[number, string]> {
  const path = join(folder, `${entries.length}.json`);
  await writeFile(path, Buffer.from(await writeArchive(entries).arrayBuffer()));
  const time = await timed(async () => {
    await history.locator('input[type=file]').setInputFiles(path);
    await history.getByText(`${entries.length.toLocaleString('en-GB')} hand-offs added`).waitFor(PATIENT);
  });
  return [time, `${Math.round((await stat(path)).size / 1e6)} MB`];
}

/** From each key's own timestamp until its results are in the document. */
async function keystrokes(page: Page, frame: Frame): Promise<number[]> {
  await frame.evaluate(`
    window.times = [];
    const found = document.querySelector('.found');
    let pressedAt = null;
    addEventListener('keydown', (event) => { if (event.key.length === 1) pressedAt = event.timeStamp; }, true);
    new MutationObserver(() => {
      if (pressedAt === null || found.ariaBusy === 'true') return;
      found.getBoundingClientRect();
      times.push(performance.now() - pressedAt);
      pressedAt = null;
    }).observe(found, { attributeFilter: ['aria-busy'] });`);
  let typed = 0;
  for (const query of QUERIES) {
    await frame.getByRole('combobox').fill('');
    await frame.locator('.found[aria-busy=false]').waitFor();
    for (const character of query) {
      await page.keyboard.type(character);
      await frame.waitForFunction((count) => Reflect.get(window, 'times').length === count, ++typed);
    }
    await frame.getByRole('option').first().waitFor();
  }
  return frame.evaluate('times');
}

const WATCH_TASKS = `
  window.longest = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: 'longtask', buffered: true });`;

const longestTask = async (frame: Frame | Page): Promise<string> => {
  const longest = await frame.evaluate<number>('longest');
  return longest === 0 ? 'under 50 ms' : ms(longest);
};

async function measureRecall(page: Page): Promise<Row[]> {
  await page.getByRole('meter').waitFor();
  const opening = page.waitForEvent('framenavigated', (frame) => frame.url().endsWith('/recall.html'));
  const indexing = await timed(async () => {
    await pressShortcut(page, 'Y');
    await (await opening).evaluate(WATCH_TASKS);
    await (await opening).getByText(`${CHAIN.threads} earlier threads to search`).waitFor(PATIENT);
  });
  const frame = await opening;
  const blocked = await longestTask(frame);
  const times = await keystrokes(page, frame);
  return [
    ['Shortcut to searchable, 2 million tokens', ms(indexing), ''],
    ['Longest task in the frame meanwhile', blocked, ''],
    [
      `Keystroke, median / 95th percentile / worst of ${times.length}`,
      [0.5, 0.95, 1].map((share) => ms(quantile(times, share))).join(' / '),
      '50 ms',
    ],
  ];
}

/** From the start of navigation until the frame that shows the list. */
const WATCH_LIST = `
    window.listed = new Promise((resolve) =>
      new MutationObserver(() => {
        if (document.querySelector('article')) requestAnimationFrame(() => resolve(performance.now()));
      }).observe(document, { childList: true, subtree: true }));`;

const spread = (times: number[]): string => `${ms(quantile(times, 0.5))} / ${ms(quantile(times, 1))}`;

async function openingTimes(history: Page): Promise<number[]> {
  const times: number[] = [];
  const url = history.url();
  while (times.length < OPENINGS) {
    await history.goto('about:blank');
    await history.goto(url);
    times.push(await history.evaluate('listed'));
  }
  return times;
}

async function measureHistory(history: Page, folder: string): Promise<Row[]> {
  await history.bringToFront();
  await history.addInitScript(WATCH_LIST);
  const few = await openingTimes(history);
  await history.evaluate(WATCH_TASKS);
  const reading = await timed(async () => {
    await history.getByRole('button', { name: 'Transcript' }).first().click();
    await history.locator('.sheets[aria-busy=false]').waitFor();
  });
  const rows: Row[] = [
    [
      'Show a transcript of 200,000 tokens; longest task',
      `${ms(reading)}; ${await longestTask(history)}`,
      '',
    ],
  ];
  await history.keyboard.press('Escape');

  const turns = longChat({ tokens: HISTORY.tokens });
  const entries = Array.from({ length: HISTORY.handoffs - CHAIN.threads }, (_, position) =>
    handoff(`h${position}`, position % 3 === 2 ? `end${position}` : `h${position + 1}`, turns, position),
  );
  const [importing, size] = await importInto(history, folder, entries);
  const openings = await openingTimes(history);
  const exporting = await timed(async () => {
    const download = history.waitForEvent('download', PATIENT);
    await history.getByRole('button', { name: 'Export everything' }).click();
    await (await download).path();
  });
  return [
    ...rows,
    [`History page with ${CHAIN.threads} hand-offs, median / worst`, spread(few), ''],
    ['History page with 1,000 hand-offs, median / worst', spread(openings), '200 ms'],
    [`Import ${entries.length} hand-offs, ${size}`, ms(importing), ''],
    ['Export 1,000 hand-offs', ms(exporting), ''],
  ];
}

/** Times recall and the history page in Chromium. Needs `npm run build` first. */
export async function run(): Promise<void> {
  const standIns = await startStandIns();
  const folder = await mkdtemp(join(tmpdir(), 'carryover-bench-'));
  const app = await launchBrowser({ standIns, extensions: [EXTENSION] });
  try {
    const thread = standIns.chatgpt.addThread(longChat({ messages: 4 }));
    const chain = Array.from({ length: CHAIN.threads }, (_, seed) => {
      const turns = varied(longChat({ tokens: CHAIN.tokens, seed }), seed);
      return handoff(`c${seed}`, seed === CHAIN.threads - 1 ? thread.id : `c${seed + 1}`, turns, seed);
    });
    const history = await app.context.newPage();
    await history.goto(new URL('/history.html', (await app.worker()).url()).href);
    await importInto(history, folder, chain);
    const page = await app.context.newPage();
    await page.goto(thread.url);
    const rows = await measureRecall(page);
    await page.close();
    rows.push(...(await measureHistory(history, folder)));
    printHead('Measure', 'Result', 'Target');
    for (const row of rows) printRow(...row);
  } finally {
    await app.close();
    await standIns.close();
    await rm(folder, { recursive: true, force: true });
  }
}
