import { expect, it } from 'vitest';
import { packTurns } from '../../../src/history/entry';
import { indexThreads } from '../../../src/recall/index-threads';
import { textOf } from '../../../src/recall/passages';
import { PassageIndex } from '../../../src/recall/search';

function indexOf(texts: string[], role = 'assistant') {
  const index = new PassageIndex();
  texts.forEach((text, turn) => {
    index.add({ thread: 0, turn, speeches: [{ role, text }] });
  });
  return index;
}

const found = (index: PassageIndex, query: string) =>
  index.search(query, 5).map(({ passage }) => textOf(passage));

const TEXTS = {
  camel: 'Call fetchUserProfile before drawing.',
  snake: 'Raise MAX_RETRY_COUNT when the network is poor.',
  acronym: 'The XMLHttpRequest is wrapped.',
  path: 'It lives in src/billing/invoice-totals.ts now.',
  version: 'Pin the runtime to 3.11.2 here.',
  otherVersion: 'The driver is at 31.1.2 still.',
  prose: 'The configuration was migrated on Tuesday.',
  irregular: 'We bought rope.',
  accents: 'Meet at the Café Zürich.',
  japanese: '来週の会議は東京の本社で開きます。',
  chinese: '我们决定用Redis做缓存，猫也同意。',
  korean: '데이터베이스를 백업했습니다.',
  thai: 'พรุ่งนี้ไปประชุมที่เชียงใหม่',
  russian: 'Резервная копия хранится неделю.',
  filler: 'To be or not to be.',
  builtIn: 'The constructor sets __proto__ once.',
};

it.each([
  ['fetchUserProfile', 'camel'],
  ['fetch_user_profile', 'camel'],
  ['fetchuserprofile', 'camel'],
  ['user profile', 'camel'],
  ['fetchUs', 'camel'],
  ['fetchUserProfle ', 'camel'],
  ['maxRetryCount', 'snake'],
  ['http request', 'acronym'],
  ['invoiceTotals', 'path'],
  ['billing\\invoice-totals.ts', 'path'],
  ['3.11.2', 'version'],
  ['31.1.2', 'otherVersion'],
  ['configurat', 'prose'],
  ['migrating', 'prose'],
  ['buying', 'irregular'],
  ['tuseday', 'prose'],
  ['confgurtion', 'prose'],
  ['cafe zurich', 'accents'],
  ['東京の会議', 'japanese'],
  ['缓存', 'chinese'],
  ['ｒｅｄｉｓ', 'chinese'],
  ['猫', 'chinese'],
  ['백업', 'korean'],
  ['เชียงใหม่', 'thai'],
  ['РЕЗЕРВНЫЯ', 'russian'],
  ['to be', 'filler'],
  ['constructor', 'builtIn'],
])('%s finds the %s text first', (query, name) => {
  expect(found(indexOf(Object.values(TEXTS)), query)[0]).toBe(TEXTS[name]);
});

it.each(['', '  ', '?!', 'zeppelin', '3112999', 'x'.repeat(100_000)])(
  'finds nothing for query %#',
  (query) => {
    expect(found(indexOf(Object.values(TEXTS)), query)).toEqual([]);
  },
);

it('marks the words that matched', () => {
  const marked = (text: string, query: string) =>
    indexOf([text])
      .search(query, 1)[0]
      .marks[0].map(([start, end]) => text.slice(start, end));
  expect(marked(TEXTS.prose, 'the migrating tuseday')).toEqual(['migrated', 'Tuesday']);
  expect(marked(TEXTS.japanese, '東京の本社')).toEqual(['東京の本社']);
});

it('puts a changed value first, unless asked what was said', () => {
  const [first, changed] = ['The budget for tiles is 300.', 'The budget for tiles is now 450.'];
  const index = indexOf([first, 'Something else.', changed], 'user');
  expect(found(index, 'What is the budget for tiles?')[0]).toBe(changed);
  expect(found(index, 'What did I say the budget for tiles was?')[0]).toBe(first);
});

it('shows a repeated passage once', () => {
  expect(found(indexOf(['A heron.', 'A heron.']), 'heron')).toHaveLength(1);
});

it('searches a seed only where the thread before it is gone', async () => {
  const thread = (text: string) => packTurns([{ role: 'user', text, parts: [], ids: [] }]);
  const continued = thread(
    '[Carryover seed v1]\n\n[User]\nA heron, in brief.\n\n[End of Carryover seed]\n\nAnd an otter?',
  );
  const shares: number[] = [];
  const whole = await indexThreads([thread('A heron.'), continued], (share) => shares.push(share));
  expect(found(whole, 'heron')).toEqual(['A heron.']);
  expect(whole.search('otter', 1)[0].passage.thread).toBe(1);
  expect(shares[1]).toBeGreaterThan(shares[0]);
  expect(found(await indexThreads([undefined, continued], () => {}), 'heron')[0]).toContain('in brief');
});
