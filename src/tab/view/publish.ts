import { type Browser, browser } from 'wxt/browser';
import { VIEW_PORT } from '../../messaging/tab';
import type { TabView } from '../../messaging/view';
import { tellWorker } from '../../messaging/worker';
import type { Overlay } from '../../ui/overlay/overlay';
import type { Tab } from '../tab';
import { viewOf } from './view';

/** Shows the tab's state in the overlay, in any open popup and on the badge, each only when it changes. */
export function publish(tab: Tab, overlay: Overlay): void {
  const ports = new Set<Browser.runtime.Port>();
  let shown = '';
  let badged = '';

  const showBadge = ({ meter, threadKey, streaming }: TabView): void => {
    const figure = meter && {
      tokens: meter.tokens,
      percent: meter.percent,
      level: meter.level,
      whole: meter.whole,
    };
    const badge = JSON.stringify([threadKey, tab.model, streaming ? { ...figure, tokens: 0 } : figure]);
    if (badge !== badged && (figure || badged)) {
      badged = badge;
      tellWorker('showFigure', { thread: tab.visit.chat.thread, model: tab.model, figure });
    }
  };

  tab.onChange.add(() => {
    const view = viewOf(tab);
    overlay.anchorTo(view.state === 'not-chat' ? null : tab.page.composerFrame());
    const serialised = JSON.stringify(view);
    if (serialised === shown) return;
    shown = serialised;
    overlay.show(view);
    for (const port of ports) port.postMessage(view);
    showBadge(view);
  });

  const connect = (port: Browser.runtime.Port): void => {
    if (port.name !== VIEW_PORT) return;
    ports.add(port);
    port.onDisconnect.addListener(() => ports.delete(port));
    port.postMessage(viewOf(tab));
  };
  browser.runtime.onConnect.addListener(connect);
  tab.signal.addEventListener('abort', () => {
    if (browser.runtime?.id) browser.runtime.onConnect.removeListener(connect);
  });
}
