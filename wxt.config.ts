import { defineConfig } from 'wxt';
import { SITES } from './src/sites/list';

const patterns = (optional: boolean): string[] =>
  SITES.filter((site) => site.optional === optional).map((site) => `${site.origin}/*`);

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  vite: () => ({ build: { target: ['chrome148', 'firefox147'] } }),
  manifest: {
    name: 'Carryover',
    // Lets a thread reach the worker as a Blob, so the page's thread never decodes or copies it.
    message_serialization: 'structured_clone',
    minimum_chrome_version: '148',
    // `activeTab` lets the popup recognise an optional site that is not yet turned on.
    permissions: ['storage', 'scripting', 'activeTab'],
    host_permissions: patterns(false),
    optional_host_permissions: patterns(true),
    commands: {
      compact: { suggested_key: { default: 'Alt+Shift+K' }, description: 'Compact and continue' },
      recall: { suggested_key: { default: 'Alt+Shift+Y' }, description: 'Search earlier threads' },
    },
    web_accessible_resources: [
      { resources: ['recall.html'], matches: [...patterns(false), ...patterns(true)] },
    ],
  },
});
