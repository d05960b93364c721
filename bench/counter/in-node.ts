import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { FIRST_TEXT, timeJob } from './trial';

const beside = (name: string): URL => new URL(name, import.meta.url);

const start = performance.now();
const { load } = await import(beside('contender.mjs').href);
const count = await load(async (name: string) => (await readFile(beside(name))).buffer);
count(FIRST_TEXT, 'o200k');
const coldMs = performance.now() - start;

const result = (() => timeJob(count, JSON.parse(readFileSync(beside('job.json'), 'utf8'))))();

// Buffers are freed some time after the collection that finds them dead.
gc?.();
await setTimeout(50);
gc?.();
const { heapUsed, external } = process.memoryUsage();
count(FIRST_TEXT, 'o200k');
console.log(JSON.stringify({ ...result, coldMs, memoryBytes: heapUsed + external }));
