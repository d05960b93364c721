import type { ComponentChildren, JSX } from 'preact';
import { browser } from 'wxt/browser';
import { requestAccess } from '../../platform/site-access';
import { SITES } from '../../sites/list';
import { Button } from '../components/button';
import { Gauge } from '../components/gauge';
import { describeState } from '../state-words';
import type { Link } from './use-active-tab';

interface MessageProps {
  title: string;
  advice: string;
  children?: ComponentChildren;
}

const Message = ({ title, advice, children }: MessageProps): JSX.Element => (
  <section class="stack" aria-live="polite">
    <div class="summary">
      <Gauge percent={0} size={92} />
      <div>
        <h2>{title}</h2>
        <p class="muted">{advice}</p>
      </div>
    </div>
    {children}
  </section>
);

interface NoFigureProps {
  tabId: number | undefined;
  link: Link;
  reconnect(): void;
}

/** Why there is no meter, and the way to get one. */
export function NoFigure({ tabId, link, reconnect }: NoFigureProps): JSX.Element {
  switch (link.status) {
    case 'connected':
      return <Message {...describeState(link.view)} />;
    case 'connecting':
      return <Message title="Looking at this tab…" advice="" />;
    case 'elsewhere': {
      const names = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
        SITES.map(({ name }) => name),
      );
      return (
        <Message title="No chat on this page" advice={`Open a chat in ${names} to see how full it is.`} />
      );
    }
    case 'site-off':
      return (
        <Message
          title={`Off for ${link.site.name}`}
          advice="Carryover needs your permission to read chats on this site. They stay on this device."
        >
          <Button kind="primary" onClick={async () => (await requestAccess(link.site)) && reconnect()}>
            Turn on for {link.site.name}
          </Button>
        </Message>
      );
    case 'needs-reload': {
      const reload = async (): Promise<void> => {
        if (tabId !== undefined) await browser.tabs.reload(tabId);
        window.close();
      };
      return (
        <Message
          title="Reload this tab"
          advice="Carryover could not start in it. Copy any unsent message first; a temporary chat does not survive a reload."
        >
          <Button kind="primary" onClick={reload}>
            Reload the tab
          </Button>
        </Message>
      );
    }
  }
}
