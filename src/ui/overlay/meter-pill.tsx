import type { JSX } from 'preact';
import { formatCount } from '../../conversation/format';
import type { Meter, TabView } from '../../messaging/view';
import { Button } from '../components/button';
import { Gauge } from '../components/gauge';
import { Icon } from '../components/icon';
import { caveatsOf, draftShare, LEVEL_NAMES, meterAttributes, percentQualifier } from '../meter-words';
import { describeState } from '../state-words';

function Reading({ meter }: { meter: Meter }): JSX.Element {
  const [caveat] = caveatsOf(meter);
  const nearlyFull = meter.level === 'full' && caveat?.tone !== 'error';
  return (
    <div class="reading" data-tone={meter.level} {...meterAttributes(meter)}>
      <Gauge percent={meter.percent} size={16} />
      <span>
        {percentQualifier(meter)}
        <strong>{meter.percent}%</strong>
      </span>
      {meter.draftTokens > 0 && <span>{draftShare(meter)}</span>}
      {nearlyFull && <span class="flag">{LEVEL_NAMES.full}</span>}
      {caveat && (
        <span class={caveat.tone === 'info' ? undefined : 'flag'} data-tone={caveat.tone}>
          {caveat.brief}
        </span>
      )}
    </div>
  );
}

interface MeterPillProps {
  view: TabView;
  open: boolean;
  onToggle(event: Event): void;
}

/** A meter inside a button is hidden from screen readers, so the two stand side by side. */
export const MeterPill = ({ view, open, onToggle }: MeterPillProps): JSX.Element => (
  // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: the button inside takes the keyboard
  <div class="pill" onClick={onToggle}>
    {view.meter ? (
      <Reading meter={view.meter} />
    ) : (
      <div class="reading">
        <Gauge percent={0} size={16} />
        {describeState(view).title}
      </div>
    )}
    {view.pins.length > 0 && (
      <span class="pin-count" role="img" aria-label={formatCount(view.pins.length, 'pin')}>
        <Icon name="pin" />
        {view.pins.length}
      </span>
    )}
    <Button kind="quiet" aria-label="Carryover" aria-expanded={open} aria-haspopup="dialog">
      <Icon name="chevron" />
    </Button>
  </div>
);
