import { resolve } from 'node:path';
import { defineWxtModule } from 'wxt/modules';
import { patternOf, SITES } from '../src/sites/list';

const siteNamed = (name: string | undefined) => SITES.find(({ id }) => id === name);

/** Builds `entrypoints/content.ts` once for each site, so that a page loads its own adapter and no other. */
export default defineWxtModule((wxt) => {
  wxt.hook('entrypoints:found', (_wxt, entrypoints) => {
    const [shared] = entrypoints.splice(
      entrypoints.findIndex(({ name }) => name === 'content'),
      1,
    );
    if (shared) entrypoints.push(...SITES.map(({ id }) => ({ ...shared, name: id })));
  });
  wxt.hook('entrypoints:resolved', (_wxt, entrypoints) => {
    for (const entrypoint of entrypoints) {
      const site = siteNamed(entrypoint.name);
      if (entrypoint.type !== 'content-script' || !site) continue;
      // The worker registers an optional site's script once the user allows it.
      const place = site.optional ? ({ registration: 'runtime' } as const) : { matches: [patternOf(site)] };
      entrypoint.options = { ...entrypoint.options, ...place };
    }
  });
  wxt.hook('vite:build:extendConfig', ([entrypoint], config) => {
    const site = siteNamed(entrypoint?.name);
    if (!site) return;
    const folder = resolve(wxt.config.root, 'src/sites', site.id);
    config.resolve = { ...config.resolve, alias: { ...config.resolve?.alias, 'this-site': folder } };
  });
});
