import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FAMILIES, type Family, isExact } from '../src/tokens/family';
import { median } from './browser/rig';
import { bundle } from './counter/bundle';
import { chat, unbrokenRuns } from './counter/corpus';
import { openNode } from './counter/node';
import { type Figures, type Results, rowsFor } from './counter/table';
import { CUT_OFF_MS, type Job, type Runtime, type Trial } from './counter/trial';
import { openWorker } from './counter/worker';

const PEERS = ['gpt-tokenizer', 'tiktoken', 'js-tiktoken'];
const CONTENDERS = ['nothing', 'carryover', ...PEERS];
const RUNTIMES = { Node: openNode, 'Chromium worker': openWorker };
const ROUNDS = 5;
/** Only a hang takes this long over ordinary text. */
const CHAT_CUT_OFF_MS = 60_000;

/** One contender counting for one family. */
interface Entry {
  runtime: Runtime;
  family: Family;
  trials: (Trial | undefined)[];
}

function medians({ trials }: Entry): Trial {
  const middle = (figure: keyof Trial): number => median(trials.map((trial) => trial?.[figure] ?? Infinity));
  return {
    coldMs: middle('coldMs'),
    firstMs: middle('firstMs'),
    secondMs: middle('secondMs'),
    tokens: middle('tokens'),
    memoryBytes: middle('memoryBytes'),
  };
}

/** Closes the runtime, as one that was cut off may still be counting. */
async function worstTime(runtime: Runtime): Promise<number> {
  let worst = 0;
  for (const text of unbrokenRuns()) {
    if (worst === Infinity) break;
    const trial = await runtime.trial({ first: [text], second: [], family: 'o200k' }, CUT_OFF_MS);
    worst = Math.max(worst, trial?.firstMs ?? Infinity);
  }
  await runtime.close();
  return worst;
}

/** The contenders take turns, so that a busy spell on the machine falls on all of them. */
async function measure(runtimes: Runtime[], texts: Omit<Job, 'family'>): Promise<Results> {
  const exact = runtimes.map((runtime): Entry => ({ runtime, family: 'o200k', trials: [] }));
  const estimated = FAMILIES.filter((family) => !isExact(family)).map(
    (family): Entry => ({
      runtime: runtimes[CONTENDERS.indexOf('carryover')] as Runtime,
      family,
      trials: [],
    }),
  );
  for (let round = 0; round < ROUNDS; round++) {
    for (const { runtime, family, trials } of [...estimated, ...exact]) {
      trials.push(await runtime.trial({ ...texts, family }, CHAT_CUT_OFF_MS));
    }
  }
  const figures: Figures[] = [];
  for (const entry of exact) figures.push({ ...medians(entry), worstMs: await worstTime(entry.runtime) });
  const [nothing, ours, ...peers] = figures as [Figures, Figures, ...Figures[]];
  return {
    nothing,
    ours,
    peers,
    estimates: new Map(estimated.map((entry) => [entry.family, medians(entry)])),
  };
}

/** Prints the counter's speed and memory beside its peers', on `corpusFile` if one is given. */
export async function run(corpusFile?: string): Promise<void> {
  const texts = chat(corpusFile);
  const root = mkdtempSync(join(tmpdir(), 'carryover-counter-'));
  const print = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
  const heading = ['where', 'what', 'Carryover', ...PEERS, 'against the best peer or the limit'];
  console.log(`Each figure is the median of ${ROUNDS} fresh starts; the worst run is timed once.\n`);
  print(heading);
  print(heading.map(() => '---'));
  const runtimes: Runtime[] = [];
  try {
    for (const contender of CONTENDERS) await bundle(contender, join(root, contender));
    for (const [where, open] of Object.entries(RUNTIMES)) {
      for (const contender of CONTENDERS) runtimes.push(await open(join(root, contender)));
      const results = await measure(runtimes.slice(-CONTENDERS.length), texts);
      for (const row of rowsFor(results)) print([where, ...row]);
    }
  } finally {
    await Promise.all(runtimes.map((runtime) => runtime.close()));
    rmSync(root, { recursive: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await run(process.argv[2]);
