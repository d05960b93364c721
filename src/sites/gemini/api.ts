import { Problem } from '../../conversation/problem';
import { request } from '../common/data/request';
import { unknownShape } from '../common/data/shape';
import { all, wordsOf } from '../common/page/elements';
import type { Account, SitePage } from '../site';
import { openEnvelope, READ_CHAT, textAt } from './envelope';
import { locate } from './place';

/** Each page is opened here for its cursor, so it must stay small enough not to hold up the tab. */
const PAGE_SIZE = 50;
const MOST_PAGES = 2500;

interface Tokens {
  at: string;
  bl: string;
  sid: string;
}

class StaleTokens extends Problem {}

function tokensIn(source: string): Tokens {
  const [at, bl = '', sid = ''] = ['SNlM0e', 'cfb2h', 'FdrFJe'].map(
    (key) => new RegExp(`"${key}":\\s?"([^"]*)"`).exec(source)?.[1],
  );
  if (!at) throw new Problem('signed-out', 'You are signed out of Gemini.');
  return { at, bl, sid };
}

const tokensOnPage = (): Tokens =>
  tokensIn(
    all('script:not([src])')
      .map((script) => script.textContent ?? '')
      .find((text) => text.includes('"SNlM0e"')) ?? '',
  );

function prefix(): string {
  const { profile } = locate();
  return profile ? `/u/${profile}` : '';
}

async function fetchTokens(): Promise<Tokens> {
  const response = await request(`${prefix()}/app`, { headers: { Accept: 'text/html' } });
  return tokensIn(await response.text());
}

async function fetchPage(threadId: string, cursor: string | null, { at, bl, sid }: Tokens): Promise<string> {
  const query = new URLSearchParams({
    rpcids: READ_CHAT,
    'source-path': `${prefix()}/app/${threadId}`,
    bl,
    'f.sid': sid,
    hl: document.documentElement.lang || 'en',
    _reqid: String(Date.now() % 1_000_000),
    rt: 'c',
  });
  const call = JSON.stringify([`c_${threadId}`, PAGE_SIZE, cursor, 1, [0], [4], null, 1]);
  const body = new URLSearchParams({ at, 'f.req': JSON.stringify([[[READ_CHAT, call, null, 'generic']]]) });
  const response = await request(
    `${prefix()}/_/BardChatUi/data/batchexecute?${query}`,
    {
      method: 'POST',
      headers: { 'Content-Type': 'application/x-www-form-urlencoded;charset=utf-8', 'X-Same-Domain': '1' },
      body: body.toString(),
    },
    async ({ status }) =>
      status === 400 ? new StaleTokens('unreachable', 'Gemini refused the request (400).') : null,
  );
  return response.text();
}

/** The plan shows only as a badge in the top bar; with none, it stays unknown. */
function planOnPage(): string | null {
  const badges = all('button.pillbox-btn, button.gds-pillbox-button').map(wordsOf);
  return badges.map((words) => /^(PRO|ULTRA)$/i.exec(words)?.[0].toLowerCase()).find(Boolean) ?? null;
}

/** The anti-forgery token lives in this closure and nowhere else. */
export function createApi(): Pick<SitePage, 'fetchAccount' | 'fetchThread'> {
  let renewed: Tokens | null = null;

  const readPage = (threadId: string, cursor: string | null): Promise<string> =>
    fetchPage(threadId, cursor, renewed ?? tokensOnPage()).catch(async (error: unknown) => {
      if (!(error instanceof StaleTokens)) throw error;
      renewed = await fetchTokens();
      return fetchPage(threadId, cursor, renewed);
    });

  return {
    async fetchAccount(): Promise<Account> {
      if (!renewed) tokensOnPage();
      return { plan: planOnPage(), defaultModel: null, models: [] };
    },

    async fetchThread(threadId) {
      const bodies: Blob[] = [];
      const cursors = new Set<string | null>();
      let cursor: string | null = null;
      do {
        if (cursors.has(cursor) || cursors.size >= MOST_PAGES) throw unknownShape('its pages do not end');
        cursors.add(cursor);
        const body: string = await readPage(threadId, cursor);
        const page = openEnvelope(body);
        if (page.exchanges.some((exchange) => textAt(exchange, 0, 0) !== `c_${threadId}`)) {
          throw unknownShape('it belongs to another chat');
        }
        bodies.push(new Blob([body]));
        cursor = page.cursor;
      } while (cursor !== null);
      return bodies;
    },
  };
}
