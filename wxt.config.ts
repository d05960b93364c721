import { defineConfig } from 'wxt';
import { SITES } from './src/sites/list';

const patterns = (optional: boolean): string[] =>
  SITES.filter((site) => site.optional === optional).map((site) => `${site.origin}/*`);

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  manifest: {
    name: 'Carryover',
    // Lets a thread reach the worker as a Blob, so the page's thread never decodes or copies it.
    message_serialization: 'structured_clone',
    minimum_chrome_version: '148',
    permissions: ['storage', 'scripting'],
    host_permissions: patterns(false),
    commands: {
      compact: { suggested_key: { default: 'Alt+Shift+K' }, description: 'Compact and continue' },
      recall: { suggested_key: { default: 'Alt+Shift+Y' }, description: 'Search earlier threads' },
    },
    web_accessible_resources: [
      { resources: ['recall.html'], matches: [...patterns(false), ...patterns(true)] },
    ],
  },
});
