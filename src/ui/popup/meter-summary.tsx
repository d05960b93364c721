import type { JSX } from 'preact';
import type { Meter } from '../../messaging/view';
import { Gauge } from '../components/gauge';
import { describeRoom, describeTokens, headline, meterAttributes, percentQualifier } from '../meter-words';

export const MeterSummary = ({ meter }: { meter: Meter }): JSX.Element => (
  <div class="summary" data-tone={meter.level}>
    <div class="dial" {...meterAttributes(meter)}>
      <Gauge percent={meter.percent} size={92} />
      <div>
        <span class="muted">{percentQualifier(meter)}</span>
        <strong class={meter.percent < 100 ? 'figure' : 'figure long'}>{meter.percent}%</strong>
      </div>
    </div>
    <div>
      <h2>{headline(meter)}</h2>
      {/* Lets the benchmark see when the figure was painted. */}
      <p {...{ elementtiming: 'figure' }}>{describeTokens(meter)}</p>
      <p class="small muted">{describeRoom(meter)}</p>
    </div>
  </div>
);
