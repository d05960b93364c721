import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { defineWxtModule } from 'wxt/modules';
import { patternOf, SITES } from '../src/sites/list';

const ENTRY = 'src/sites/common/markdown/read.ts';
const IMPORTER = 'src/sites/common/markdown/index.ts';
const NAME = 'markdown';

/** A content script is a single file, so the bundler would inline its dynamic import. */
const importByUrl: Plugin = {
  name: 'import-converter-by-url',
  transform: (code, id) =>
    id.endsWith(IMPORTER)
      ? code.replace(
          /import\(["']\.\/read["']\)/,
          `import(/* @vite-ignore */ chrome.runtime.getURL('${NAME}.js'))`,
        )
      : null,
};

/** Builds the HTML-to-Markdown converter as a module that content scripts import when they need it. */
export default defineWxtModule((wxt) => {
  const entry = resolve(wxt.config.root, ENTRY);
  wxt.hook('entrypoints:resolved', (_wxt, entrypoints) => {
    entrypoints.push({
      type: 'unlisted-script',
      name: NAME,
      inputPath: entry,
      outputDir: wxt.config.outDir,
      options: {},
    });
  });
  wxt.hook('vite:build:extendConfig', ([entrypoint], config) => {
    if (entrypoint?.type === 'content-script') config.plugins?.push(importByUrl);
    if (entrypoint?.name !== NAME) return;
    // WXT would wrap it to run at once, and Vite leaves a library's ES module unminified.
    config.plugins = config.plugins?.filter(
      (plugin) => (plugin as Plugin | null)?.name !== 'wxt:iife-footer',
    );
    const output = { format: 'es', entryFileNames: `${NAME}.js` } as const;
    config.build = {
      ...config.build,
      lib: false,
      rolldownOptions: { input: entry, preserveEntrySignatures: 'strict', output },
    };
  });
  wxt.hook('build:manifestGenerated', (_wxt, manifest) => {
    const converter = { resources: [`${NAME}.js`], matches: SITES.map(patternOf) };
    manifest.web_accessible_resources = [...(manifest.web_accessible_resources ?? []), converter] as never;
  });
});
