import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { defineWxtModule } from 'wxt/modules';

interface PackageFacts {
  name: string;
  version: string;
  license?: string;
}

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
/** The bundlers add small helpers of their own, as modules with no file. */
const HELPER = /^\0(vite|rolldown)\//;
const WXT = 'Copyright (c) 2023 Aaron';
/** These are published without their MIT licence. Each line is from the LICENSE in the package's repository. */
const COPYRIGHTS: Record<string, string> = {
  wxt: WXT,
  '@wxt-dev/browser': WXT,
  '@wxt-dev/storage': WXT,
  '@webext-core/messaging': 'Copyright (c) 2022 Aaron',
};
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

/** Vite's own file goes on to cover what Vite is made of, none of which reaches a build. */
const withoutBundled = (text: string): string => text.replace(/^# Licenses of bundled dependencies.*/ms, '');

async function noticeOf(folder: string, mitTerms: string): Promise<string> {
  const facts: PackageFacts = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  const { name, version, license } = facts;
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice)\b/i.test(file)).sort();
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), 'utf8')));
  if (texts.length === 0) {
    const copyright = COPYRIGHTS[name];
    if (!copyright) throw new Error(`${name} is bundled, but has no licence text to go with it.`);
    texts.push(copyright, mitTerms);
  }
  return [`${name} ${version} (${license})`, ...texts.map((text) => withoutBundled(text).trim())].join(
    '\n\n',
  );
}

const tableNotice = (mitTerms: string): string =>
  `The o200k_base vocabulary of tiktoken, in o200k.bin (MIT)\n\nCopyright (c) 2022 OpenAI, Shantanu Jain\n\n${mitTerms}`;

/** Puts our licence in every build, with the notices of the packages whose code ended up in it. */
export default defineWxtModule((wxt) => {
  const folders = new Set<string>();

  const notePackages = (): Plugin => ({
    name: 'note-bundled-packages',
    generateBundle(_options, bundle) {
      const modules = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? Object.entries(file.modules) : [],
      );
      for (const [id, { renderedLength }] of modules) {
        const bundler = HELPER.exec(id)?.[1];
        const folder = bundler
          ? join(wxt.config.root, 'node_modules', bundler)
          : PACKAGE_FOLDER.exec(id)?.[0];
        if (folder && renderedLength > 0) folders.add(folder);
      }
    },
  });

  wxt.hook('vite:build:extendConfig', (_entrypoints, config) => {
    config.plugins?.push(notePackages());
    config.worker = { ...config.worker, plugins: () => [notePackages()] };
  });

  wxt.hook('build:done', async ({ config }, output) => {
    const licence = await readFile(join(config.root, 'LICENSE'), 'utf8');
    const mitTerms = licence.slice(licence.indexOf('Permission is hereby granted')).trim();
    const notices = await Promise.all(Array.from(folders, (folder) => noticeOf(folder, mitTerms)));
    const sections = [
      'Carryover includes the following work by others.',
      ...notices.sort(),
      tableNotice(mitTerms),
    ];
    for (const [fileName, text] of [
      ['LICENSE.txt', licence],
      ['NOTICES.txt', `${sections.join(RULE)}\n`],
    ] as const) {
      await writeFile(join(config.outDir, fileName), text);
      output.publicAssets.push({ type: 'asset', fileName });
    }
  });
});
