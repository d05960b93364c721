import type { Site } from '../site';

const claude: Site = {
  id: 'claude',
  name: 'Claude',
  origin: 'https://claude.ai',
  optional: false,
  limits: ({ model }) => ({
    model: model ?? 'Claude',
    family: 'claude-4.7',
    window: 190_000,
    confirmed: false,
    overhead: 28_000,
    messageTokens: 20_000,
    messageCharacters: 100_000,
  }),
  newChatUrl: ({ temporary }) => `https://claude.ai/new${temporary ? '?incognito' : ''}`,
};

export default claude;
