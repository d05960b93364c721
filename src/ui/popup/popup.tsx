import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Notice } from '../../messaging/view';
import { withoutOffer } from '../components/compact-buttons';
import { NoticeCard, type Press } from '../components/notice-card';
import { Brand, PageLinks } from '../components/page';
import { Chat } from './chat';
import { NoFigure } from './no-figure';
import { PageCheck } from './page-check';
import { SavedSeeds } from './saved-seeds';
import { sendCommand } from './send-command';
import { useActiveTab } from './use-active-tab';
import './popup.css';

export function Popup(): JSX.Element {
  const { tabId, link, reconnect } = useActiveTab();
  const [outcome, setOutcome] = useState<Notice | null>(null);
  const view = link.status === 'connected' ? withoutOffer(link.view) : null;
  // In a zoomed popup, the button that was pressed may be a long way under its notice.
  useEffect(() => void scrollTo(0, 0), [view?.notice?.title, outcome]);

  const press: Press = (command) => async () => {
    if (tabId !== undefined) setOutcome(await sendCommand(tabId, command));
  };

  return (
    <>
      <header class="row">
        <h1 class="grow">
          <Brand />
        </h1>
        <PageLinks target="_blank" />
      </header>
      <main>
        <div class="notices stack" role="status">
          {view?.notice && <NoticeCard notice={view.notice} press={press} />}
          {outcome && <NoticeCard notice={outcome} press={() => () => setOutcome(null)} />}
        </div>
        {tabId !== undefined && view?.meter ? (
          <Chat key={view.threadKey} tabId={tabId} view={view} meter={view.meter} press={press} />
        ) : (
          <NoFigure tabId={tabId} link={link} reconnect={reconnect} />
        )}
        {tabId !== undefined && link.status !== 'connecting' && (
          <SavedSeeds tabId={tabId} open={view?.state !== 'ready'} noticeTitle={view?.notice?.title} />
        )}
        {tabId !== undefined && view && view.state !== 'not-chat' && (
          <PageCheck tabId={tabId} site={view.site} />
        )}
      </main>
    </>
  );
}
