import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: 'string', multiple: true, default: [] }, corpus: { type: 'string' } },
});

const BENCHMARKS: Record<string, () => Promise<void>> = {
  counter: async () => (await import('./counter')).run(values.corpus),
  digest: async () => (await import('./digest')).run(),
  page: async () => (await import('./page')).run(values.peer),
  recall: async () => (await import('./recall')).run(),
  actions: async () => (await import('./actions')).run(),
  chromium: async () => (await import('./journey')).runInChromium(),
  firefox: async () => (await import('./journey')).runInFirefox(),
};

for (const name of positionals.length > 0 ? positionals : Object.keys(BENCHMARKS)) {
  const run = BENCHMARKS[name];
  if (!run)
    throw new Error(`There is no benchmark "${name}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`);
  console.log(`\n## ${name}\n`);
  await run();
}
