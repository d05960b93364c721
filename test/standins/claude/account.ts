import type { Thread } from '../thread';
import type { ClaudeOptions } from './options';

export const ORG_ID = '5e0c7b1a-2d3f-4a6b-9c8d-7e6f5a4b3c2d';
export const PROJECT = { uuid: '0198f2a4-6b7c-7d8e-9f0a-1b2c3d4e5f60', name: 'Field notes' };
export const RPC = '/claudeai-rpc/anthropic.bard.api.v1alpha.ConversationService';

export const threadPath = ({ id, temporary }: Thread): string =>
  `/chat/${id}${temporary ? '?incognito' : ''}`;

/** The first has no chats, as on accounts that also use the API. */
export function organisations({ plan, models, listsModels }: ClaudeOptions) {
  const listed = models.map((model) => ({
    ...model,
    name: `Claude ${model.name}`,
    inactive: false,
    overflow: false,
  }));
  return [
    {
      uuid: '9b8a7c6d-5e4f-4321-8fed-cba987654321',
      name: 'API',
      capabilities: ['api'],
      rate_limit_tier: 'auto_api_evaluation',
      claude_ai_bootstrap_models_config: null,
    },
    {
      uuid: ORG_ID,
      name: 'Personal',
      capabilities: plan === 'free' ? ['chat'] : ['chat', `claude_${plan}`],
      rate_limit_tier: plan === 'max' ? 'default_claude_max_20x' : 'default_claude_ai',
      claude_ai_bootstrap_models_config: listsModels ? listed : null,
    },
  ];
}

export function usage({ plan }: ClaudeOptions) {
  const spent = (utilization: number, hours: number) =>
    plan === 'free'
      ? null
      : { utilization, resets_at: new Date(Date.now() + hours * 3_600_000).toISOString() };
  return { five_hour: spent(12, 3), seven_day: spent(30, 90) };
}

export function messageLimit() {
  const spent = (utilization: number, hours: number) => ({
    status: 'within_limit',
    resets_at: Math.round(Date.now() / 1000) + hours * 3600,
    utilization,
  });
  return { type: 'within_limit', windows: { '5h': spent(0.12, 3), '7d': spent(0.3, 90) } };
}
