import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const bundles = new Map<string, Promise<{ js: string; css: string }>>();

async function buildPage(folder: string) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`./${folder}/page.tsx`, import.meta.url))],
    bundle: true,
    write: false,
    minify: true,
    outdir: 'in-memory',
    jsx: 'automatic',
    jsxImportSource: 'preact',
    loader: { '.woff2': 'dataurl', '.woff': 'empty', '.ttf': 'empty' },
  });
  const output = (ending: string) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  return { js: output('.js'), css: output('.css') };
}

/** A site's script and styles, built once per process. */
export function pageBundle(folder: string): Promise<{ js: string; css: string }> {
  const bundle = bundles.get(folder) ?? buildPage(folder);
  bundles.set(folder, bundle);
  return bundle;
}
