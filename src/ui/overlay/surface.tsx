import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Command, TabView } from '../../messaging/view';
import { withoutOffer } from '../components/compact-buttons';
import { NoticeCard, type Press } from '../components/notice-card';
import { MeterPill } from './meter-pill';
import { Panel } from './panel';
import { trusted } from './trusted';

interface SurfaceProps {
  view: TabView | null;
  shadowHost: Element;
  onCommand(command: Command): void;
}

/** The meter, its panel and the notice. `dock` positions the two outer elements, which always exist. */
export function Surface({ view: latest, shadowHost, onCommand }: SurfaceProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const meter = useRef<HTMLDivElement>(null);
  const view = latest && open ? withoutOffer(latest) : latest;
  const shown = view?.showMeter && view.state !== 'not-chat' ? view : null;
  if (open && !shown) setOpen(false);

  /** Also takes the keyboard from a card that is about to go. */
  function close(): void {
    setOpen(false);
    meter.current?.querySelector('button')?.focus({ preventScroll: true });
  }

  const press: Press = (command) =>
    trusted(({ currentTarget }) => {
      const staysInView = command.type === 'unpin' || command.type === 'copy-seed';
      if (!staysInView && (open || (currentTarget as Element).matches(':focus-within'))) close();
      onCommand(command);
    });

  useEffect(() => {
    if (!open) return;
    const lifetime = new AbortController();
    const options = { signal: lifetime.signal, capture: true };
    const closeIfOutside = trusted(({ target }) => target !== shadowHost && setOpen(false));
    const closeOnEscape = trusted((event: KeyboardEvent) => {
      if (event.key !== 'Escape') return;
      // The site may take Escape to mean "stop the reply".
      event.stopPropagation();
      close();
    });
    addEventListener('pointerdown', closeIfOutside, options);
    // Not `focusin`: sites move focus to their composer unasked.
    addEventListener('keyup', closeIfOutside, options);
    addEventListener('keydown', closeOnEscape, options);
    return () => lifetime.abort();
  }, [open]);

  return (
    <>
      <div class="meter" ref={meter}>
        {shown && <MeterPill view={shown} open={open} onToggle={trusted(() => setOpen(!open))} />}
      </div>
      <div class="cards">
        {shown && open && <Panel view={shown} press={press} />}
        <div
          role="status"
          // A click on a button leaves the cursor in the composer.
          onMouseDown={(event) => (event.target as Element).closest('button') && event.preventDefault()}
          onKeyDown={(event) => event.key === 'Escape' && press({ type: 'dismiss' })(event)}
        >
          {view?.notice && <NoticeCard notice={view.notice} press={press} />}
        </div>
      </div>
    </>
  );
}
