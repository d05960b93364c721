import type { JSX } from 'preact';
import { roundsLeft } from '../../budget/pace';
import { formatCount, formatNumber } from '../../conversation/format';
import type { Details, Meter } from '../../messaging/view';
import { COST_KINDS, type CostKind, totalOf } from '../../tokens/cost';
import { Disclosure } from '../components/disclosure';
import { Remark } from '../components/remark';
import { certainty } from '../meter-words';
import { GrowthPlot } from './growth-plot';

const KIND_NAMES: Record<CostKind, string> = {
  user: 'Your messages',
  replies: 'Replies',
  code: 'Code',
  files: 'Files',
  images: 'Images',
  tools: 'Tools',
};

function describePace({ totals }: Details, { room, whole }: Meter): string | undefined {
  const rounds = whole ? roundsLeft(totals, room) : null;
  if (rounds === null) return undefined;
  return rounds < 1 ? 'no rounds left' : `about ${formatCount(Number(rounds.toPrecision(2)), 'round')} left`;
}

const Kinds = ({ details: { cost, estimated } }: { details: Details }): JSX.Element => (
  <ul class="kinds">
    {COST_KINDS.filter((kind) => cost[kind] > 0).map((kind) => (
      <li key={kind}>
        <span>{KIND_NAMES[kind]}</span>
        <span class="share" style={{ width: `${(100 * cost[kind]) / totalOf(cost)}%` }} />
        <span class="figure">{formatNumber(cost[kind])}</span>
        <span class="muted">{certainty(!estimated.includes(kind))}</span>
      </li>
    ))}
  </ul>
);

const Largest = ({ turns }: { turns: Details['largest'] }): JSX.Element => (
  <ol class="largest">
    {turns.map(({ position, role, tokens, opening }) => (
      <li key={position}>
        <span class="muted">
          {role === 'user' ? 'You' : 'Reply'}, turn {formatNumber(position + 1)}
        </span>
        <bdi class="clip">{opening}</bdi>
        <span class="figure">{formatNumber(tokens)}</span>
      </li>
    ))}
  </ol>
);

export function Breakdown({ details, meter }: { details: Details; meter: Meter }): JSX.Element {
  const heading = (title: string): JSX.Element => (
    <h2 class="row">
      <span class="grow">{title}</span>
      <span class="muted">tokens, {certainty(meter.exact)}</span>
    </h2>
  );
  return (
    <Disclosure title="What takes the space" hint={describePace(details, meter)}>
      <div class="breakdown stack small">
        <Kinds details={details} />
        {details.largest.length > 0 && heading('Largest turns')}
        <Largest turns={details.largest} />
        {details.totals.length > 1 && heading('Growth by round')}
        <GrowthPlot totals={details.totals} room={meter.room} />
        {details.unseen.length > 0 && (
          <Remark>Not counted, because it cannot be seen: {details.unseen.join(', ')}.</Remark>
        )}
        {details.compactedTurns > 0 && (
          <Remark>
            Not counted, because the site has compacted them: {formatCount(details.compactedTurns, 'turn')}.
          </Remark>
        )}
      </div>
    </Disclosure>
  );
}
