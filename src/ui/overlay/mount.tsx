import { render } from 'preact';
import type { TabView } from '../../messaging/view';
import { dock } from './dock';
import { FrameDialog } from './frame-dialog';
import type { Overlay, OverlayHost } from './overlay';
import css from './overlay.css?inline';
import { PinButton } from './pin-button';
import { attachShadowHost } from './shadow-host';
import { Surface } from './surface';

export function mountOverlay(host: OverlayHost): Overlay {
  const lifetime = new AbortController();
  const root = attachShadowHost(css, lifetime.signal, remove);
  let view: TabView | null = null;
  let frameUrl: string | null = null;
  let composerFrame: HTMLElement | null = null;

  function draw(): void {
    if (lifetime.signal.aborted) return;
    render(
      // Sites send stray keys to their composer, which would take Space and Enter from our buttons.
      <aside class="overlay" aria-label="Carryover" onKeyDown={(event) => event.stopPropagation()}>
        <Surface view={view} shadowHost={root.host} onCommand={host.onCommand} />
        {view?.state === 'ready' && (
          <PinButton host={host} shadowHost={root.host} composerFrame={() => composerFrame} />
        )}
        {frameUrl && <FrameDialog key={frameUrl} url={frameUrl} onDismiss={host.onCloseFrame} />}
      </aside>,
      root,
    );
  }

  function remove(): void {
    render(null, root);
    lifetime.abort();
  }

  draw();
  const part = (selector: string): HTMLElement => root.querySelector(selector) as HTMLElement;
  const dockTo = dock(
    { host: root.host, overlay: part('.overlay'), meter: part('.meter'), cards: part('.cards') },
    lifetime.signal,
  );

  return {
    show(next) {
      view = next;
      draw();
    },
    anchorTo(frame) {
      composerFrame = frame;
      dockTo(frame);
    },
    showFrame(url) {
      frameUrl = url;
      draw();
    },
    remove,
  };
}
