const TAG = 'carryover-overlay';

/**
 * Adds the page's one shadow host, beside `body` where the site's framework does not look, and puts
 * it back if the page takes it out. When a newer copy of the extension takes over, calls `onReplaced`.
 */
export function attachShadowHost(css: string, signal: AbortSignal, onReplaced: () => void): ShadowRoot {
  const host = document.createElement(TAG);
  const root = host.attachShadow({ mode: 'open' });
  // Unlike a style element, a constructed sheet is not subject to the page's content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [sheet];

  const observer = new MutationObserver(() => {
    if (host.isConnected) return;
    // A copy made by the page has no shadow root.
    if (document.querySelector(TAG)?.shadowRoot) onReplaced();
    else attach();
  });

  function attach(): void {
    observer.observe(document, { childList: true });
    if (!document.documentElement) return;
    for (const other of document.querySelectorAll(TAG)) other.remove();
    document.documentElement.append(host);
    observer.observe(document.documentElement, { childList: true });
  }

  attach();
  signal.addEventListener('abort', () => {
    observer.disconnect();
    host.remove();
  });
  return root;
}
