import type { JSX } from 'preact';
import type { LeftOut } from '../../compaction/left-out';
import { formatNumber } from '../../conversation/format';
import { Button } from '../components/button';
import { Disclosure } from '../components/disclosure';
import { Card } from '../components/page';
import { Remark } from '../components/remark';
import { useSlow } from '../hooks/use-slow';
import type { Session } from './session';

const KINDS: Record<LeftOut['kind'], string> = {
  rule: 'Rules',
  identifier: 'Identifiers',
  number: 'Numbers',
  file: 'Files',
  image: 'Images',
};
const SHOWN_CHARACTERS = 200;

const startOf = (text: string): string =>
  text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS).toWellFormed()}…` : text;

interface RowProps {
  label: string;
  detail: string | false;
  action: string;
  disabled: boolean;
  onAct(): void;
}

/** Acting on a row removes it, so the keyboard moves on to its neighbour first. */
function passFocusOn(button: HTMLElement): void {
  const row = button.closest('li');
  const neighbour = (row?.nextElementSibling ?? row?.previousElementSibling)?.querySelector('button');
  (neighbour ?? button.closest<HTMLElement>('.left-out'))?.focus({ preventScroll: true });
}

const Row = ({ label, detail, action, disabled, onAct }: RowProps): JSX.Element => (
  <li>
    <div class="grow">
      <p dir="auto">{label}</p>
      {detail && (
        <p class="small muted" dir="auto">
          {detail}
        </p>
      )}
    </div>
    <Button
      aria-label={`${action}: ${label}`}
      disabled={disabled}
      onClick={(event) => {
        passFocusOn(event.currentTarget);
        onAct();
      }}
    >
      {action}
    </Button>
  </li>
);

function detailOf({ kind, passage }: LeftOut): string | false {
  if (kind === 'image') return 'An image cannot travel. Keeping it only mentions it.';
  return kind !== 'rule' && startOf(passage);
}

export function LeftOutCard({ session }: { session: Session }): JSX.Element {
  const { keep } = session.choices.value;
  const found = session.leftOut.value;
  const items = found?.filter(({ passage }) => !keep.includes(passage)) ?? [];
  const groups = Map.groupBy(items, ({ kind }) => kind);
  const isChecking = useSlow(session.checking.isBusy.value);
  const isBehind = session.isBehind.value;
  const disabled = isBehind || session.writing.progress.value !== null;
  const isLost = (passage: string): boolean =>
    !session.making.isBusy.value && !session.text.value.includes(passage.trim());

  return (
    <Card title="What this seed leaves out">
      <div class="left-out" tabIndex={-1} aria-busy={session.checking.isBusy.value}>
        <p class="muted">
          {isChecking || !found
            ? 'Checking the seed against the chat…'
            : items.length > 0
              ? 'The likeliest to be missed come first. What you keep takes room from the summary.'
              : 'No rule, identifier, number, file or image was found to be missing.'}
        </p>
        {isBehind && <Remark tone="warning">To keep more, take the new seed first, or type it in.</Remark>}
        {[...groups].map(([kind, group], index) => (
          <Disclosure key={kind} title={KINDS[kind]} hint={formatNumber(group.length)} open={index === 0}>
            <ul>
              {group.map((item) => (
                <Row
                  key={item.passage}
                  label={item.label}
                  detail={detailOf(item)}
                  action="Keep"
                  disabled={disabled}
                  onAct={() => session.choose({ keep: [...keep, item.passage] })}
                />
              ))}
            </ul>
          </Disclosure>
        ))}
        {keep.length > 0 && (
          <Disclosure title="Kept at your request" hint={formatNumber(keep.length)} open>
            <ul>
              {keep.map((passage) => (
                <Row
                  key={passage}
                  label={startOf(passage)}
                  detail={isLost(passage) && 'This is not in the seed: it did not fit, or was edited.'}
                  action="Let go"
                  disabled={disabled}
                  onAct={() => session.choose({ keep: keep.filter((each) => each !== passage) })}
                />
              ))}
            </ul>
          </Disclosure>
        )}
      </div>
    </Card>
  );
}
