import * as v from 'valibot';
import { Problem } from '../../conversation/problem';
import { request } from '../common/data/request';
import {
  listOf,
  maybe,
  maybeFlag,
  maybeText,
  positiveNumber,
  readJson,
  unknownShape,
} from '../common/data/shape';
import { cookieValue } from '../common/page/address';
import type { Account, ThreadFacts } from '../site';

const Organisation = v.object({
  uuid: v.string(),
  capabilities: maybe(listOf(v.string())),
  claude_ai_bootstrap_models_config: maybe(
    listOf(v.object({ model: v.string(), name: maybeText, hard_limit: positiveNumber })),
  ),
});

/** The payload also holds the user's name and email, which this shape leaves behind. */
const Bootstrap = v.object({
  account: v.nullable(v.object({ memberships: listOf(v.object({ organization: Organisation })) })),
});

const Knowledge = v.object({ knowledge_size: maybe(v.number()), use_project_knowledge_search: maybeFlag });

type Organisation = v.InferOutput<typeof Organisation>;

const TREE_QUERY = 'tree=True&rendering_mode=messages&render_all_tools=true&consistency=strong';
const PLANS = [
  ['claude_max', 'max'],
  ['claude_pro', 'pro'],
  ['raven', 'team'],
] as const;

const signedOut = (): Problem => new Problem('signed-out', 'You are signed out of Claude.');

/** Claude answers 403, not 401, to a session that has ended. */
const get = (path: string): Promise<Response> =>
  request(path, {}, async (response) =>
    response.status === 403 && (await response.text()).includes('account_session_invalid')
      ? signedOut()
      : null,
  );

/** An account often has a second organisation for the API alone, and it may come first. */
const forChat = (organisations: Organisation[]): Organisation | undefined =>
  organisations.find(({ capabilities }) => capabilities?.includes('chat'));

async function organisationId(): Promise<string> {
  const id =
    cookieValue('lastActiveOrg') ??
    forChat(await readJson(await get('/api/organizations'), listOf(Organisation)))?.uuid;
  if (!id) throw signedOut();
  return encodeURIComponent(id);
}

export async function fetchAccount(): Promise<Account> {
  const id = await organisationId();
  const response = await get(`/edge-api/bootstrap/${id}/app_start`).catch((error: unknown) => {
    // Both addresses are in use.
    if (error instanceof Problem && /not-found|unreachable/.test(error.code))
      return get(`/api/bootstrap/${id}/app_start`);
    throw error;
  });
  const { account } = await readJson(response, Bootstrap);
  if (!account) throw signedOut();
  const organisations = account.memberships.map(({ organization }) => organization);
  const { capabilities, claude_ai_bootstrap_models_config: models = [] } =
    organisations.find(({ uuid }) => uuid === id) ?? forChat(organisations) ?? {};
  return {
    plan: capabilities
      ? (PLANS.find(([capability]) => capabilities.includes(capability))?.[1] ?? 'free')
      : null,
    defaultModel: null,
    models: models.map(({ model, name, hard_limit }) => ({
      id: model,
      name: name ?? model,
      window: hard_limit ?? null,
    })),
  };
}

export async function fetchThread(threadId: string): Promise<Blob[]> {
  const path = `/api/organizations/${await organisationId()}/chat_conversations/${encodeURIComponent(threadId)}`;
  return [await (await get(`${path}?${TREE_QUERY}`)).blob()];
}

export async function fetchTraits(project: string): Promise<ThreadFacts['traits']> {
  const path = `/api/organizations/${await organisationId()}/projects/${encodeURIComponent(project)}/kb/stats`;
  const { knowledge_size, use_project_knowledge_search } = await readJson(await get(path), Knowledge);
  // Knowledge that is searched is not in the window.
  if (use_project_knowledge_search) return { knowledge: 0 };
  if (knowledge_size === undefined || knowledge_size < 0) throw unknownShape("it gives no project's size");
  return { knowledge: knowledge_size };
}
