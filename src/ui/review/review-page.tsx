import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeError } from '../../conversation/problem';
import { titleOf } from '../../history/entry';
import { readReviewUrl, reviewPageUrl } from '../../messaging/review';
import { siteById } from '../../sites/list';
import { loadSteering } from '../../store/reviews';
import { Callout } from '../components/notice-card';
import { Page } from '../components/page';
import { Remark } from '../components/remark';
import { useSlow } from '../hooks/use-slow';
import { type Desk, openDesk } from './desk';
import { OneClick } from './one-click';
import { Session } from './session';
import { Workbench } from './workbench';
import './review.css';

function Subject({ review: { order } }: Desk): JSX.Element {
  return (
    <div class="stack">
      <p class="muted">
        <bdi>{titleOf(order)}</bdi>, to be continued in {siteById(order.site).name}. The chat itself is not
        changed.
      </p>
      {order.isPrivate && (
        <Remark>
          This chat is private, so it and your edits are held in memory, until you close{' '}
          {order.incognito
            ? 'the last private window. The new thread opens in a private window.'
            : 'the browser.'}
        </Remark>
      )}
    </div>
  );
}

export function ReviewPage(): JSX.Element {
  const [{ ref, write }] = useState(() => readReviewUrl(location.href));
  const [opened, setOpened] = useState<{ desk: Desk; session: Session | null }>();
  const [error, setError] = useState<string>();
  const isSlow = useSlow(!opened && !error);

  useEffect(() => {
    // Reloading or restoring the page must not send anything again.
    history.replaceState(null, '', reviewPageUrl(ref, false));
    Promise.all([openDesk(ref), loadSteering(ref)]).then(
      ([desk, steering]) => setOpened({ desk, session: write ? null : new Session(desk, steering) }),
      (failure) => setError(describeError(failure)),
    );
  }, [ref, write]);

  return (
    <Page title={write ? 'Writing the summary' : 'Review the seed'} wide={!write}>
      {opened && <Subject {...opened.desk} />}
      {opened && (opened.session ? <Workbench session={opened.session} /> : <OneClick desk={opened.desk} />)}
      <div role="status">
        {isSlow && <Callout tone="busy" title="Opening the chat…" />}
        {error && (
          <Callout tone="warning" title="This review cannot be opened">
            <p>{error}</p>
            <p>The chat itself is unchanged.</p>
          </Callout>
        )}
      </div>
    </Page>
  );
}
