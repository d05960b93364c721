import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeError } from '../../conversation/problem';
import { askForRecall, type RecallScope } from '../../messaging/recall';
import { loadCounter } from '../../platform/counter';
import { quotationOf } from '../../recall/quotation';
import type { CountTokens } from '../../tokens/family';
import { Button } from '../components/button';
import { Icon } from '../components/icon';
import { CLOSE_FRAME } from '../frame-message';
import { Failure, Message } from './message';
import { Search } from './search';
import './recall.css';

const ticket = crypto.randomUUID();

type Opening =
  { scope: RecallScope; count: CountTokens } | { title: string; advice: string } | { failure: string };

function adviceWithoutThreads({ isPrivate, keepHistory }: RecallScope): string {
  if (isPrivate) return 'Temporary chats and private windows are never kept, so there is nothing to search.';
  if (!keepHistory) return 'Keeping compacted chats is switched off in Carryover’s settings.';
  return 'After you compact a chat and continue it, you can search the original from the new thread.';
}

async function open(): Promise<Opening> {
  const ask = (): Promise<RecallScope | null> => askForRecall('openRecall', { ticket });
  // The worker may be stopped at any moment.
  const [scope, counter] = await Promise.all([ask().catch(ask), loadCounter()]);
  if (!scope) return { title: 'This search is closed', advice: 'Open it from Carryover’s meter in a chat.' };
  if (scope.threads.length === 0) {
    return { title: 'This chat has no earlier threads', advice: adviceWithoutThreads(scope) };
  }
  if (!scope.threads.some(({ transcript }) => transcript)) {
    const advice =
      'Their transcripts have expired or were not saved. Carryover’s history links to the threads.';
    return { title: 'The earlier threads are not kept', advice };
  }
  const count = counter.count(scope.family);
  // The first count compiles the counter's patterns, which would otherwise hold up the first keystroke.
  count(quotationOf({ thread: 0, turn: 0, speeches: [{ role: 'user', text: 'Café no. 1' }] }));
  return { scope, count };
}

export function Recall(): JSX.Element {
  const [opening, setOpening] = useState<Opening>();
  useEffect(() => {
    open().then(setOpening, (error) => setOpening({ failure: describeError(error) }));
  }, []);

  return (
    <main class="recall">
      <header class="row">
        <h1 class="grow">Search earlier threads</h1>
        <Button kind="quiet" aria-label="Close" onClick={() => parent.postMessage(CLOSE_FRAME, '*')}>
          <Icon name="close" />
        </Button>
      </header>
      {opening && !('scope' in opening) ? (
        <div class="found">
          {'failure' in opening ? (
            <Failure title="The search could not open" cause={opening.failure} />
          ) : (
            <Message title={opening.title} role="alert">
              {opening.advice}
            </Message>
          )}
        </div>
      ) : (
        <Search
          threads={opening?.scope.threads}
          pricing={opening && { count: opening.count, family: opening.scope.family }}
          insert={(text) => askForRecall('insertQuotation', { ticket, text })}
        />
      )}
    </main>
  );
}
