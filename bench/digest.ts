// How long a compaction takes, counting included, on generated chats of growing size.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { packTable } from '../modules/token-table/pack';
import { compact } from '../src/compaction/compact';
import { digest } from '../src/compaction/digest';
import { DEFAULT_TEMPLATE } from '../src/compaction/template';
import type { Turn } from '../src/conversation/turn';
import { createCounter } from '../src/tokens/counter';
import { generateChat, type Script } from '../test/unit/compaction/generated-chat';

const CASES: [Script, number][] = [
  ['Latin', 200_000],
  ['Latin', 500_000],
  ['Latin', 2_000_000],
  ['Han', 200_000],
  ['Japanese', 200_000],
  ['Thai', 200_000],
];
const RUNS = 5;
const COLD = '--cold';
const SELF = fileURLToPath(import.meta.url);
const noCache = { get: async () => undefined, put: async () => {} };

/** In milliseconds. CPU time, of all threads, is the steadier on a busy machine. */
interface Timing {
  wall: number;
  cpu: number;
}

async function time(turns: Turn[], budget: number, table: ArrayBuffer): Promise<Timing> {
  // A new counter each time, so that no count comes from its cache.
  const count = createCounter(table).count('o200k');
  const request = { turns, pins: [], budget, maxCharacters: Infinity, template: DEFAULT_TEMPLATE };
  const [start, cpuStart] = [performance.now(), process.cpuUsage()];
  const result = await compact(request, count, digest, noCache);
  if (result.kind === 'unchanged') throw new Error(result.message);
  const { user, system } = process.cpuUsage(cpuStart);
  return { wall: performance.now() - start, cpu: (user + system) / 1000 };
}

/** The worker is usually cold, so the first run is timed in a process that has done nothing else. */
function timeCold(turns: Turn[], budget: number): Timing {
  const input = JSON.stringify({ turns, budget });
  return JSON.parse(
    execFileSync(process.execPath, ['--import', 'tsx', SELF, COLD], { input, encoding: 'utf8' }),
  );
}

async function answerCold(): Promise<void> {
  const { turns, budget } = JSON.parse(readFileSync(0, 'utf8'));
  console.log(JSON.stringify(await time(turns, budget, packTable())));
}

export async function run(): Promise<void> {
  const table = packTable();
  console.log(`| chat | tokens | cold | median of ${RUNS} | median CPU time |`);
  console.log('| --- | --- | --- | --- | --- |');
  for (const [script, tokens] of CASES) {
    const turns = generateChat({ tokens, script, count: createCounter(table).count('o200k') });
    const times: Timing[] = [];
    for (let each = 0; each < RUNS; each++) times.push(await time(turns, tokens / 10, table));
    const median = (kind: keyof Timing): number =>
      times.map((each) => each[kind]).sort((a, b) => a - b)[RUNS >> 1] ?? 0;
    const cells = [timeCold(turns, tokens / 10).wall, median('wall'), median('cpu')].map(
      (ms) => `${ms.toFixed(0)} ms`,
    );
    console.log(`| ${script} script and code | ${tokens.toLocaleString('en')} | ${cells.join(' | ')} |`);
  }
}

if (process.argv[1] === SELF) await (process.argv[2] === COLD ? answerCold() : run());
