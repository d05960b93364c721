import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { defineWxtModule } from 'wxt/modules';

const TABLE_FILE = 'o200k.bin';

/** Packs the token table into every build. Web pages cannot reach it. */
export default defineWxtModule((wxt) => {
  wxt.hook('prepare:publicPaths', (_, paths) => {
    paths.push(TABLE_FILE);
  });

  wxt.hook('build:publicAssets', async (_, files) => {
    // Imported here so that commands which build nothing do not load the ranks.
    const { packTable } = await import('./pack');
    const absoluteSrc = join(wxt.config.wxtDir, TABLE_FILE);
    await mkdir(wxt.config.wxtDir, { recursive: true });
    await writeFile(absoluteSrc, new Uint8Array(packTable()));
    files.push({ absoluteSrc, relativeDest: TABLE_FILE });
  });
});
