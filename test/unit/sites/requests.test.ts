// @vitest-environment happy-dom
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createApi as chatgptApi } from '../../../src/sites/chatgpt/api';
import { createApi as geminiApi } from '../../../src/sites/gemini/api';
import { open } from './page';
import { ID } from './samples';
import { GEMINI_THREAD, geminiExchange, geminiPage } from './threads';

afterEach(() => vi.unstubAllGlobals());

/** Answers each request with the next of `answers`, and gives the requests as they are made. */
function serve(...answers) {
  const requests = [];
  vi.stubGlobal('fetch', async (url, init) => {
    requests.push({ path: url.pathname, query: url.search, ...init });
    const answer = answers.shift();
    return answer instanceof Response
      ? answer
      : new Response(typeof answer === 'string' ? answer : JSON.stringify(answer));
  });
  return requests;
}
const failure = (status, body = '{}', headers = {}) => new Response(body, { status, headers });
const HTML = { 'content-type': 'text/html' };

describe('ChatGPT', () => {
  const session = (accessToken) => ({ accessToken, account: { id: 'team', planType: 'plus' } });
  const read = (id = ID) => open('https://chatgpt.com/') && chatgptApi().fetchThread(id);

  test('an expired token is renewed, and the workspace is named', async () => {
    const requests = serve(session('old'), failure(401), session('new'), 'tree');
    expect(await (await read())[0].text()).toBe('tree');
    expect(requests[3].headers).toEqual({ Authorization: 'Bearer new', 'ChatGPT-Account-Id': 'team' });
  });

  test.each([
    [[{}], { code: 'signed-out' }],
    [[session('a'), failure(401), session('b'), failure(401)], { code: 'signed-out' }],
    [
      [session('a'), failure(429, '{}', { 'retry-after': '30' })],
      { code: 'rate-limited', retryAfterMs: 30_000 },
    ],
    [[session('a'), failure(404)], { code: 'not-found' }],
    [[session('a'), failure(200, '<p>', HTML)], { code: 'unreachable' }],
  ])('a failure is named and not retried (%#)', async (answers, problem) => {
    const requests = serve(...answers);
    await expect(read()).rejects.toMatchObject(problem);
    expect(requests).toHaveLength(answers.length);
  });

  test('a provisional id is never asked for', async () => {
    const requests = serve();
    await expect(read(`local-chatgpt:${ID}`)).rejects.toMatchObject({ code: 'not-found' });
    expect(requests).toEqual([]);
  });

  test('the account holds no id or token', async () => {
    open('https://chatgpt.com/');
    serve(session('secret'), {
      default_model_slug: 'auto',
      models: [{ slug: 'a', max_tokens: 9 }, { slug: 'b', max_tokens: 0 }, 3],
    });
    expect(await chatgptApi().fetchAccount()).toEqual({
      plan: 'plus',
      defaultModel: 'auto',
      models: [
        { id: 'a', name: 'a', window: 9 },
        { id: 'b', name: 'b', window: null },
      ],
    });
  });
});

describe('Claude', () => {
  const organisations = [
    { uuid: 'api', capabilities: ['api'] },
    {
      uuid: 'chat',
      capabilities: ['chat', 'claude_max'],
      claude_ai_bootstrap_models_config: [{ model: 'm', hard_limit: 9 }],
    },
  ];
  const page = () => open('https://claude.ai/new');

  test('the thread is asked of the organisation that chats, with all its tools', async () => {
    const requests = serve(organisations, 'tree');
    await page().fetchThread(ID);
    expect(requests[1].path).toBe(`/api/organizations/chat/chat_conversations/${ID}`);
    expect(requests[1].query).toContain('tree=True&rendering_mode=messages&render_all_tools=true');
  });

  test('only the plan and the limits are kept of the account', async () => {
    const memberships = organisations.map((organization) => ({ organization }));
    serve(organisations, failure(404), { account: { email: 'a@b.test', memberships } });
    expect(await page().fetchAccount()).toEqual({
      plan: 'max',
      defaultModel: null,
      models: [{ id: 'm', name: 'm', window: 9 }],
    });
  });

  test('an ended session is told from a refusal', async () => {
    serve(failure(403, '{"error_code":"account_session_invalid"}'), failure(403));
    await expect(page().fetchThread(ID)).rejects.toMatchObject({ code: 'signed-out' });
    await expect(page().fetchThread(ID)).rejects.toMatchObject({ code: 'unreachable' });
  });

  test.each([
    [false, 900],
    [true, 0],
  ])(
    'project knowledge counts unless it is searched (%s)',
    async (use_project_knowledge_search, knowledge) => {
      serve(organisations, { knowledge_size: 900, use_project_knowledge_search });
      expect(await page().fetchTraits(ID)).toEqual({ knowledge });
    },
  );

  test('an empty project has no knowledge', async () => {
    serve(organisations, { knowledge_size: 0 });
    expect(await page().fetchTraits(ID)).toEqual({ knowledge: 0 });
  });

  test.each([{}, { knowledge_size: '900' }])('a project of unknown size is not empty: %o', async (stats) => {
    serve(organisations, stats);
    await expect(page().fetchTraits(ID)).rejects.toMatchObject({ code: 'unknown-shape' });
  });
});

describe('Gemini', () => {
  const script = (token) => `<script type="text/plain">{"SNlM0e":"${token}"}</script>`;
  const read = (id = GEMINI_THREAD) =>
    open('https://gemini.google.com/u/1/app', script('old')) && geminiApi().fetchThread(id);
  const newest = geminiPage([geminiExchange(1, 'c', 'd')], 'next');

  test('pages are followed under the same profile, with tokens renewed once', async () => {
    const requests = serve(
      failure(400),
      failure(200, script('new'), HTML),
      newest,
      geminiPage([geminiExchange(0, 'a', 'b')]),
    );
    expect(await read()).toHaveLength(2);
    expect(requests.every(({ path }) => path.startsWith('/u/1/'))).toBe(true);
    expect(requests[3].body).toMatch(/^at=new&.*next/);
  });

  test('pages that loop, or belong to another chat, are refused', async () => {
    serve(newest, newest, newest);
    await expect(read()).rejects.toThrow('do not end');
    await expect(read('f'.repeat(16))).rejects.toThrow('another chat');
  });
});
