import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TabView } from '../../messaging/view';
import { Button } from '../components/button';
import { CompactButtons } from '../components/compact-buttons';
import { Icon } from '../components/icon';
import { MeterRemarks } from '../components/meter-remarks';
import type { Press } from '../components/notice-card';
import { describeRoom, describeTokens, headline } from '../meter-words';
import { PIN_KEYS } from '../pin-keys';
import { describeState } from '../state-words';

/** More than one line can show: a pin may be a whole file. */
const PIN_PREVIEW_LENGTH = 80;

function Pins({ pins, press }: { pins: TabView['pins']; press: Press }): JSX.Element {
  if (pins.length === 0) {
    return (
      <p class="pins small muted">
        To carry something over word for word, point at a message or select text, then press Pin or {PIN_KEYS}
        .
      </p>
    );
  }
  return (
    <div class="pins small">
      <h3>Pinned, to carry over word for word</h3>
      <ul>
        {pins.map(({ id, role, text }) => {
          const opening = text.slice(0, PIN_PREVIEW_LENGTH);
          return (
            <li key={id}>
              <span class="muted">{role === 'user' ? 'You' : 'Reply'}</span>
              <bdi class="grow clip">{opening}</bdi>
              <Button kind="quiet" aria-label={`Unpin: ${opening}`} onClick={press({ type: 'unpin', id })}>
                Unpin
              </Button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function Panel({ view, press }: { view: TabView; press: Press }): JSX.Element {
  const { meter } = view;
  const panel = useRef<HTMLDivElement>(null);
  // Also after an unpin, which takes away the button that had focus.
  useLayoutEffect(() => panel.current?.focus({ preventScroll: true }), [view.pins.length]);
  return (
    <div class="panel stack" role="dialog" aria-label="Carryover" tabIndex={-1} ref={panel}>
      {meter ? (
        <>
          <div>
            <h2>{headline(meter)}</h2>
            <p>{describeTokens(meter)}</p>
            <p class="small muted">{describeRoom(meter)}</p>
          </div>
          <MeterRemarks meter={meter} problem={view.problem} />
          {view.state === 'ready' && <CompactButtons view={view} press={press} />}
        </>
      ) : (
        <div>
          <h2>{describeState(view).title}</h2>
          <p>{describeState(view).advice}</p>
        </div>
      )}
      <Button onClick={press({ type: 'recall' })}>
        <Icon name="search" />
        Search earlier threads
      </Button>
      {view.state === 'ready' && <Pins pins={view.pins} press={press} />}
    </div>
  );
}
