import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../components/button';
import { Icon } from '../components/icon';
import { PIN_KEYS } from '../pin-keys';
import { afterLayout, afterPause } from './after-layout';
import type { OverlayHost } from './overlay';
import { coveredBy, moveTo, viewportSize, visibleBox } from './page-probe';
import { type Box, spotsBySelection, spotsByTurn } from './placement';
import { trusted } from './trusted';

/** Nothing is looked up until the pointer rests, which also gives it time to reach the button. */
const REST_MS = 180;
const TURN_BUTTON = { width: 28, height: 28 };
const SELECTION_BUTTON = { width: 120, height: 28 };

interface Target {
  turn: Element;
  /** Null for the whole turn. */
  range: Range | null;
}

/** The selection if it lies in one turn, or else the turn that holds `pointed`. */
function findTarget(host: OverlayHost, pointed: Node | null): Target | null {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : null;
  const selected = range && !range.collapsed && host.turnAt(range.startContainer);
  if (selected) {
    // A triple click ends at the very start of whatever comes next.
    return range.endOffset === 0 || selected.contains(range.endContainer) ? { turn: selected, range } : null;
  }
  const turn = pointed?.isConnected && host.turnAt(pointed);
  return turn ? { turn, range: null } : null;
}

function spotsFor({ turn, range }: Target, frame: Element | null): Box[] {
  if (range) {
    const line = Array.from(range.getClientRects()).findLast(({ width }) => width > 0);
    return line ? spotsBySelection(line, SELECTION_BUTTON, viewportSize()) : [];
  }
  const box = visibleBox(turn);
  return box ? spotsByTurn(box, visibleBox(frame), TURN_BUTTON, viewportSize()) : [];
}

interface PinButtonProps {
  host: OverlayHost;
  shadowHost: Element;
  composerFrame(): Element | null;
}

/** Offers to pin the selection, or the message under the pointer or the keyboard's focus. */
export function PinButton({ host, shadowHost, composerFrame }: PinButtonProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [target, setTarget] = useState<Target | null>(null);

  function pin({ turn, range }: Target): void {
    const text = range && String(getSelection());
    if (text === null || text.trim()) host.onPin(turn, text);
    setTarget(null);
  }

  useEffect(() => {
    const lifetime = new AbortController();
    const options = { signal: lifetime.signal, capture: true };
    let pointed: Node | null = null;

    function offer(): void {
      const found = findTarget(host, pointed);
      const spot =
        found && spotsFor(found, composerFrame()).find((box) => coveredBy(box, shadowHost) !== 'control');
      if (spot && holder.current) moveTo(holder.current, spot);
      setTarget(spot ? found : null);
    }
    const offerAtRest = afterPause(afterLayout(offer, lifetime.signal), REST_MS);

    const point = trusted((event: Event) => {
      if (event.target !== shadowHost) pointed = event.target as Node;
      offerAtRest();
    });
    const withdraw = (): void => {
      setTarget(null);
      offerAtRest();
    };
    const pinByKeys = trusted((event: KeyboardEvent) => {
      if (event.code !== 'KeyM' || !event.altKey || !event.shiftKey || event.ctrlKey || event.metaKey) return;
      const found = !event.repeat && findTarget(host, pointed);
      if (!found) return;
      event.preventDefault();
      pin(found);
    });

    document.addEventListener('pointerover', point, options);
    document.addEventListener('focusin', point, options);
    document.addEventListener('input', point, options);
    document.addEventListener('selectionchange', offerAtRest, options);
    document.addEventListener('scroll', withdraw, options);
    document.addEventListener('keydown', pinByKeys, options);
    return () => lifetime.abort();
  }, []);

  const label = target?.range ? 'Pin selection' : 'Pin message';
  return (
    <div class="pin" ref={holder}>
      {target && (
        <Button
          class={target.range ? 'worded' : undefined}
          aria-label={label}
          aria-keyshortcuts={PIN_KEYS}
          title={`${label}, to carry it over word for word (${PIN_KEYS})`}
          // Keeps the selection, and the cursor in the composer.
          onMouseDown={(event) => event.preventDefault()}
          onClick={trusted(() => pin(target))}
        >
          <Icon name="pin" />
          {target.range && label}
        </Button>
      )}
    </div>
  );
}
