import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { defineWxtModule } from 'wxt/modules';
import { patternOf, SITES } from '../src/sites/list';

/** Each is built from what its `importer` asks for with `import(specifier)`. */
const MODULES = [
  { name: 'markdown', importer: 'src/sites/common/markdown/index.ts', specifier: './read' },
  { name: 'new-chat', importer: 'src/tab/start.ts', specifier: './new-chat/index' },
];

/** A content script is a single file, so the bundler would inline its dynamic imports. */
const importByUrl: Plugin = {
  name: 'import-by-url',
  transform(code, id) {
    const module = MODULES.find(({ importer }) => id.endsWith(importer));
    return module
      ? code.replaceAll(
          new RegExp(`import\\(["']${module.specifier}["']\\)`, 'g'),
          `import(/* @vite-ignore */ chrome.runtime.getURL('${module.name}.js'))`,
        )
      : null;
  },
};

/** Builds the parts of the content script that a tab may never need as modules that it imports when it does. */
export default defineWxtModule((wxt) => {
  wxt.hook('entrypoints:resolved', (_wxt, entrypoints) => {
    for (const { name, importer, specifier } of MODULES) {
      const inputPath = resolve(wxt.config.root, dirname(importer), `${specifier}.ts`);
      entrypoints.push({
        type: 'unlisted-script',
        name,
        inputPath,
        outputDir: wxt.config.outDir,
        options: {},
      });
    }
  });
  wxt.hook('vite:build:extendConfig', ([entrypoint], config) => {
    if (entrypoint?.type === 'content-script') config.plugins?.push(importByUrl);
    if (!entrypoint || !MODULES.some(({ name }) => name === entrypoint.name)) return;
    // WXT would wrap it to run at once, and Vite leaves a library's ES module unminified.
    config.plugins = config.plugins?.filter(
      (plugin) => (plugin as Plugin | null)?.name !== 'wxt:iife-footer',
    );
    const output = { format: 'es', entryFileNames: `${entrypoint.name}.js` } as const;
    config.build = {
      ...config.build,
      lib: false,
      rolldownOptions: { input: entrypoint.inputPath, preserveEntrySignatures: 'strict', output },
    };
  });
  wxt.hook('build:manifestGenerated', (_wxt, manifest) => {
    const modules = { resources: MODULES.map(({ name }) => `${name}.js`), matches: SITES.map(patternOf) };
    manifest.web_accessible_resources = [...(manifest.web_accessible_resources ?? []), modules] as never;
  });
});
