import { describeError } from '../conversation/problem';
import { indexThreads } from './index-threads';
import type { Hit, PassageIndex } from './search';

/* A Web Worker, so that the frame answers the keyboard while a long chain is indexed. */

export type SearchRequest = { transcripts: (Blob | undefined)[] } | { query: string };

export type SearchReport =
  | { kind: 'indexing'; share: number }
  | { kind: 'ready' }
  | { kind: 'found'; query: string; hits: Hit[] }
  | { kind: 'failed'; message: string };

const MOST_HITS = 12;

/** Code that has never run is several times slower, which the first keystrokes would feel. */
const WARM_UP = ['co', 'use a test', 'what is the first lsit of'];

const report = (message: SearchReport): void => postMessage(message);

let index: PassageIndex | undefined;

addEventListener('message', async ({ data }: MessageEvent<SearchRequest>) => {
  try {
    if ('query' in data) {
      report({ kind: 'found', query: data.query, hits: index?.search(data.query, MOST_HITS) ?? [] });
    } else {
      index = await indexThreads(data.transcripts, (share) => report({ kind: 'indexing', share }));
      for (const query of WARM_UP) index.search(query, MOST_HITS);
      report({ kind: 'ready' });
    }
  } catch (error) {
    report({ kind: 'failed', message: describeError(error) });
  }
});
