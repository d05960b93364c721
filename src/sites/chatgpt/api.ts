import * as v from 'valibot';
import { Problem } from '../../conversation/problem';
import { request } from '../common/data/request';
import { listOf, maybe, maybeText, positiveNumber, readJson } from '../common/data/shape';
import { cookieValue, UUID } from '../common/page/address';
import type { Account, SitePage } from '../site';

const Session = v.object({
  accessToken: maybeText,
  account: maybe(v.object({ id: maybeText, planType: maybeText })),
});

const Models = v.object({
  default_model_slug: maybeText,
  models: listOf(v.object({ slug: v.string(), title: maybeText, max_tokens: positiveNumber })),
});

type Session = v.InferOutput<typeof Session>;

const isId = (text: string | null): text is string => new RegExp(`^${UUID}$`, 'i').test(text ?? '');

async function fetchSession(): Promise<Session> {
  const session = await readJson(await request('/api/auth/session'), Session);
  if (!session.accessToken) throw new Problem('signed-out', 'You are signed out of ChatGPT.');
  return session;
}

/** The access token lives in this closure and nowhere else. */
export function createApi(): Pick<SitePage, 'fetchAccount' | 'fetchThread'> {
  let pending: Promise<Session> | null = null;

  function session(): Promise<Session> {
    pending ??= fetchSession().catch((error: unknown) => {
      pending = null;
      throw error;
    });
    return pending;
  }

  async function send(path: string): Promise<Response> {
    const { accessToken, account } = await session();
    const workspace = cookieValue('_account');
    const accountId = isId(workspace) ? workspace : account?.id;
    return request(`/backend-api/${path}`, {
      headers: {
        Authorization: `Bearer ${accessToken}`,
        ...(accountId && { 'ChatGPT-Account-Id': accountId }),
      },
    });
  }

  async function get(path: string): Promise<Response> {
    await session();
    return send(path).catch((error: unknown) => {
      if (!(error instanceof Problem && error.code === 'signed-out')) throw error;
      pending = null;
      return send(path);
    });
  }

  return {
    async fetchAccount(): Promise<Account> {
      const plan = (await session()).account?.planType?.toLowerCase() ?? null;
      // Without the list of models, the plan alone still picks the right row of the table.
      const listed = await get('models')
        .then((response) => readJson(response, Models))
        .catch((error: unknown) => {
          if (plan === null) throw error;
          return null;
        });
      return {
        plan,
        defaultModel: listed?.default_model_slug ?? null,
        models: (listed?.models ?? []).map(({ slug, title, max_tokens }) => ({
          id: slug,
          name: title ?? slug,
          window: max_tokens ?? null,
        })),
      };
    },

    async fetchThread(threadId) {
      if (!isId(threadId)) throw new Problem('not-found', 'ChatGPT has not given this chat an id yet.');
      return [await (await get(`conversation/${threadId}`)).blob()];
    },
  };
}
