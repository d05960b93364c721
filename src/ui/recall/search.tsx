import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatCount } from '../../conversation/format';
import type { EarlierThread } from '../../messaging/recall';
import { quotationOf } from '../../recall/quotation';
import type { Hit } from '../../recall/search';
import { type CountTokens, type Family, isExact } from '../../tokens/family';
import { Button } from '../components/button';
import { Remark } from '../components/remark';
import { Excerpt, Preview } from './hit';
import { NoHits } from './no-hits';
import { useSearch } from './use-search';

const NO_HITS: Hit[] = [];
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

interface SearchProps {
  /** Both come a moment after the frame opens. The box takes typing from the start. */
  threads: EarlierThread[] | undefined;
  pricing: { count: CountTokens; family: Family } | undefined;
  insert(quotation: string): Promise<boolean>;
}

export function Search({ threads, pricing, insert }: SearchProps): JSX.Element {
  const [query, setQuery] = useState('');
  const [choice, setChoice] = useState<Hit>();
  const [isRefused, setRefused] = useState(false);
  /** Enter was pressed before the results had caught up with the typing. */
  const [isAwaited, setAwaited] = useState(false);
  const isEnterDown = useRef(false);
  const box = useRef<HTMLInputElement>(null);
  const report = useSearch(threads, query);
  const hits = report.kind === 'found' ? report.hits : NO_HITS;
  const isCurrent = report.kind === 'found' && report.query === query;
  const position = Math.max(0, choice ? hits.indexOf(choice) : 0);
  const chosen = hits[position];
  const threadOf = ({ passage }: Hit): EarlierThread => threads?.[passage.thread] as EarlierThread;
  const costs = useMemo(() => {
    if (!pricing) return [];
    const about = isExact(pricing.family) ? '' : 'about ';
    return hits.map(({ passage }) => about + formatCount(pricing.count(quotationOf(passage)), 'token'));
  }, [hits]);

  async function quote(hit: Hit | undefined): Promise<void> {
    if (hit) setRefused(!(await insert(quotationOf(hit.passage)).catch(() => false)));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    isEnterDown.current = event.key === 'Enter' && !event.isComposing;
    if (event.isComposing || !(step || isEnterDown.current)) return;
    event.preventDefault();
    if (step) setChoice(hits.at((position + step) % hits.length));
  }

  /** Enter acts on release: still held when the composer takes the focus, it would send the message. */
  function onKeyUp({ key }: KeyboardEvent): void {
    if (key === 'Enter' && isEnterDown.current) setAwaited(report.kind !== 'indexing');
    isEnterDown.current = false;
  }

  useLayoutEffect(() => box.current?.focus(), []);
  useLayoutEffect(
    () => document.getElementById(`hit-${position}`)?.scrollIntoView({ block: 'nearest' }),
    [chosen],
  );
  useLayoutEffect(() => {
    if (!isAwaited || !isCurrent) return;
    setAwaited(false);
    void quote(chosen);
  }, [isAwaited, isCurrent]);

  return (
    <>
      <input
        ref={box}
        class="input"
        role="combobox"
        aria-label="Search earlier threads"
        aria-expanded={hits.length > 0}
        aria-controls={chosen && 'hits'}
        aria-activedescendant={chosen && `hit-${position}`}
        aria-autocomplete="list"
        autocomplete="off"
        spellcheck={false}
        placeholder="What has the chat forgotten?"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onKeyUp={onKeyUp}
      />
      <div class="found" aria-busy={!isCurrent}>
        {chosen ? (
          <>
            <div id="hits" class="hits" role="listbox" aria-label="Passages">
              {hits.map((hit, index) => (
                // biome-ignore lint/a11y: the box keeps the focus and takes the keys, as in any combobox
                <div
                  key={index}
                  id={`hit-${index}`}
                  role="option"
                  aria-selected={hit === chosen}
                  onMouseDown={(event) => event.preventDefault()}
                  onClick={() => setChoice(hit)}
                  onDblClick={() => quote(hit)}
                >
                  <Excerpt hit={hit} thread={threadOf(hit)} cost={costs[index] ?? ''} />
                </div>
              ))}
            </div>
            <Preview hit={chosen} thread={threadOf(chosen)} />
          </>
        ) : (
          <NoHits report={report} threads={threads} />
        )}
      </div>
      <footer class="row">
        <div class="grow small muted" role="status">
          {isRefused ? (
            <Remark tone="error">
              Not inserted, and your draft is unchanged. Close this search and open it again.
            </Remark>
          ) : (
            report.kind === 'found' && report.query.trim() && formatCount(hits.length, 'passage')
          )}
        </div>
        <p class="keys small muted">
          <kbd>↑</kbd> <kbd>↓</kbd> choose · <kbd>Enter</kbd> insert · <kbd>Esc</kbd> close
        </p>
        <Button
          kind="primary"
          disabled={!chosen}
          onClick={() => quote(chosen)}
          onKeyDown={onKeyDown}
          onKeyUp={onKeyUp}
        >
          Insert{chosen && ` · ${costs[position]}`}
        </Button>
      </footer>
    </>
  );
}
