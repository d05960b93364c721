import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { packTable } from '../../modules/token-table/pack';

const MANIFEST = {
  manifest_version: 3,
  name: 'Counter benchmark',
  version: '1',
  background: { service_worker: 'in-worker.js' },
  content_security_policy: { extension_pages: "script-src 'self' 'wasm-unsafe-eval'" },
};

const source = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Fills `folder` with a contender, both as a Node program and as an unpacked extension. */
export async function bundle(contender: string, folder: string): Promise<void> {
  const entry = source(`contenders/${contender}.ts`);
  const common = { bundle: true, minify: true, charset: 'utf8', outdir: folder } as const;
  const asModule = { ...common, format: 'esm', outExtension: { '.js': '.mjs' } } as const;
  await build({ ...asModule, entryPoints: { contender: entry } });
  await build({ ...asModule, entryPoints: [source('in-node.ts')], platform: 'node' });
  await build({ ...common, entryPoints: [source('in-worker.ts')], alias: { contender: entry } });
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(MANIFEST));
  writeFileSync(join(folder, 'page.html'), '<!doctype html>');
  if (contender === 'carryover') writeFileSync(join(folder, 'o200k.bin'), new Uint8Array(packTable()));
  if (contender === 'tiktoken') {
    copyFileSync(source('../../node_modules/tiktoken/lite/tiktoken_bg.wasm'), join(folder, 'tiktoken.wasm'));
  }
}
