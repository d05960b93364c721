import type { Site } from '../site';

const chatgpt: Site = {
  id: 'chatgpt',
  name: 'ChatGPT',
  origin: 'https://chatgpt.com',
  optional: false,
  limits: ({ model }) => ({
    model: model ?? 'ChatGPT',
    family: 'o200k',
    window: 27_000,
    confirmed: false,
    overhead: 6750,
    messageTokens: 20_000,
    messageCharacters: 100_000,
  }),
  newChatUrl: ({ temporary }) => `https://chatgpt.com/${temporary ? '?temporary-chat=true' : ''}`,
};

export default chatgpt;
