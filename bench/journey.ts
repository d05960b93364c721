import { execFileSync } from 'node:child_process';
import { type StandIns, startStandIns } from '../test/standins/server';
import { median, ms, printHead, printRow, repeat } from './browser/rig';
import { driveChromium } from './journey/chromium';
import type { Driver } from './journey/driver';
import { driveFirefox } from './journey/firefox';
import { Journey } from './journey/steps';
import { chatWriter } from './journey/text';

const SIZES = [10, 2500, 25_000];
const ROUNDS = 3;

type Times = Journey['times'];

/** Three chats of each size, on each of two sites in turn. */
async function timeBrowser(name: string, drive: (standIns: StandIns) => Promise<Driver>): Promise<void> {
  const writeChat = chatWriter();
  const standIns = await startStandIns();
  const driver = await drive(standIns);
  try {
    for (const site of [standIns.chatgpt, standIns.claude]) {
      const columns: Times[][] = [];
      for (const messages of SIZES) {
        const travel = async (): Promise<Times> => {
          const journey = new Journey(driver);
          await journey.take(site.addThread(writeChat(messages)).url);
          return journey.times;
        };
        columns.push(await repeat(travel, ROUNDS));
      }
      printHead(`${name}, ${site.host}`, ...SIZES.map((size) => `${size.toLocaleString('en')} messages`));
      for (const step of columns[0]?.[0]?.keys() ?? []) {
        printRow(
          step,
          ...columns.map((runs) => ms(median(runs.map((times) => times.get(step) ?? Number.NaN)))),
        );
      }
    }
  } finally {
    await driver.close();
    await standIns.close();
  }
}

export const runInChromium = (): Promise<void> => timeBrowser('Chromium', driveChromium);

/** Needs a display, such as `xvfb-run` gives, and `xdotool`. */
export async function runInFirefox(): Promise<void> {
  if (!process.env.DISPLAY) return console.log('Skipped: run `xvfb-run -a npm run bench firefox`.');
  execFileSync('npm', ['run', 'build:firefox'], { stdio: 'ignore' });
  await timeBrowser('Firefox', driveFirefox);
}
