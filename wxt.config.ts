import { defineConfig, type UserManifest } from 'wxt';
import { patternOf, SITES } from './src/sites/list';

const patterns = (optional: boolean): string[] =>
  SITES.filter((site) => site.optional === optional).map(patternOf);

// `activeTab` lets the popup recognise an optional site that is not yet turned on.
// Without `unlimitedStorage`, the browser may evict the history when the disk runs low.
const PERMISSIONS = ['storage', 'unlimitedStorage', 'scripting', 'activeTab'];

const CHROME = {
  permissions: PERMISSIONS,
  // Lets a thread reach the worker as a Blob, so the page's thread never decodes or copies it.
  message_serialization: 'structured_clone',
  minimum_chrome_version: '148',
};

const FIREFOX: UserManifest = {
  // No cookie is read: Firefox asks for this before it opens a tab in the old chat's container.
  permissions: [...PERMISSIONS, 'cookies'],
  // Firefox's default would upgrade requests to HTTPS, which a model on the local network does not speak.
  content_security_policy: { extension_pages: "script-src 'self'; object-src 'self'" },
  browser_specific_settings: {
    gecko: {
      id: '{6b1d0c52-8f0e-4c57-9a35-2f7c4be1d9a4}',
      // The first with the Navigation API.
      strict_min_version: '147.0',
      // Chat text leaves the device only for a summariser endpoint that the user sets up.
      data_collection_permissions: { required: ['none'], optional: ['personalCommunications'] },
    },
  },
};

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  vite: () => ({ build: { target: ['chrome148', 'firefox147'] } }),
  manifest: ({ browser }) => ({
    name: 'Carryover',
    ...(browser === 'firefox' ? FIREFOX : CHROME),
    host_permissions: patterns(false),
    // The user's own summariser may be on any host. Only that one is ever asked for.
    optional_host_permissions: [...patterns(true), 'http://*/*', 'https://*/*'],
    commands: {
      compact: { suggested_key: { default: 'Alt+Shift+K' }, description: 'Compact and continue' },
      recall: { suggested_key: { default: 'Alt+Shift+Y' }, description: 'Search earlier threads' },
    },
    web_accessible_resources: [
      { resources: ['recall.html'], matches: [...patterns(false), ...patterns(true)] },
    ],
  }),
  hooks: {
    'entrypoints:found'({ config }, entrypoints) {
      // Only Firefox needs the engine as a file. The entrypoint's own `include` would warn at every other build.
      if (config.browser !== 'firefox')
        entrypoints.splice(
          entrypoints.findIndex(({ name }) => name === 'engine'),
          1,
        );
      // WXT takes a page named "history" for a replacement of the browser's own history page.
      for (const entrypoint of entrypoints)
        if (entrypoint.type === 'history') entrypoint.type = 'unlisted-page';
    },
  },
  // Mozilla's reviewers rebuild the add-on from the source zip.
  zip: { includeSources: ['.npmrc'], excludeSources: ['test/**', 'test-results/**', 'bench/**', 'docs/**'] },
});
