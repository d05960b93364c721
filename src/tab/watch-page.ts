import type { Tab } from './tab';

const STILL_MS = 120;
const STREAMING_MS = 400;

/** Looks at the page a moment after it changes. An idle page costs no timer. */
export function watchPage(tab: Tab, isConnected: () => boolean): void {
  const { signal } = tab;
  let isScheduled = false;
  const look = (): void => {
    isScheduled = false;
    if (!isConnected()) return;
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    void tab.sync();
  };
  const schedule = (): void => {
    // One record is enough, and the page is spared making the rest.
    observer.disconnect();
    if (!isScheduled) setTimeout(look, tab.streaming ? STREAMING_MS : STILL_MS);
    isScheduled = true;
  };
  const observer = new MutationObserver(schedule);
  // The address can change with no change to the page, and so can a textarea's value.
  window.navigation?.addEventListener('currententrychange', schedule, { signal });
  addEventListener('input', schedule, { signal, passive: true });
  document.addEventListener('visibilitychange', schedule, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
  look();
}
