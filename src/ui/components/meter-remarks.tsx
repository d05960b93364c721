import type { JSX } from 'preact';
import type { Meter } from '../../messaging/view';
import { caveatsOf, describeDraft } from '../meter-words';
import { Remark } from './remark';

/** All that qualifies the figure. `problem` is why the chat was read from the page alone. */
export const MeterRemarks = ({ meter, problem }: { meter: Meter; problem: string | null }): JSX.Element => (
  <>
    {caveatsOf(meter).map(({ tone, sentence }) => (
      <Remark key={sentence} tone={tone}>
        {sentence}
      </Remark>
    ))}
    {problem && !meter.stale && <Remark>{problem}</Remark>}
    {meter.draftTokens > 0 && meter.draftFits && <Remark>{describeDraft(meter)}</Remark>}
  </>
);
