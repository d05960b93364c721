import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { EarlierThread } from '../../messaging/recall';
import type { SearchReport, SearchRequest } from '../../recall/search-thread';

/** The searcher's latest word. Only one query is with it at a time, so fast typing builds no queue. */
export function useSearch(threads: EarlierThread[] | undefined, query: string): SearchReport {
  const [report, setReport] = useState<SearchReport>({ kind: 'indexing', share: 0 });
  const searcher = useRef<Worker>(null);
  const isBusy = useRef(true);
  const ask = (request: SearchRequest): void => searcher.current?.postMessage(request);

  useLayoutEffect(() => {
    if (!threads) return;
    const worker = new Worker(new URL('../../recall/search-thread.ts', import.meta.url));
    worker.onmessage = ({ data }: MessageEvent<SearchReport>) => {
      isBusy.current = data.kind === 'indexing' || data.kind === 'failed';
      setReport(data);
    };
    worker.onerror = () => setReport({ kind: 'failed', message: 'The search stopped unexpectedly.' });
    searcher.current = worker;
    ask({ transcripts: threads.map(({ transcript }) => transcript) });
    return () => worker.terminate();
  }, [threads]);

  useLayoutEffect(() => {
    if (isBusy.current || (report.kind === 'found' && report.query === query)) return;
    isBusy.current = true;
    ask({ query });
  }, [report, query]);

  return report;
}
