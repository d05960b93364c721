import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { formatCount, formatDate, formatNumber } from '../../conversation/format';
import { turnToMarkdown } from '../../conversation/turn-markdown';
import { type Entry, titleOf } from '../../history/entry';
import { speakerOf } from '../../history/speaker';
import { siteById } from '../../sites/list';
import { Button } from '../components/button';
import { type Act, exportChat, readEntry, readTranscript } from './actions';
import { Reader, type Reading } from './reader';

const NO_TRANSCRIPT = { expired: 'Transcript expired', unsaved: 'Transcript could not be saved' };

async function seedReading(entry: Entry): Promise<Reading> {
  const { seed } = await readEntry(entry);
  const note = `The first message made for the new thread: ${formatCount(entry.tokensAfter, 'token')}.`;
  return { title: `Seed: ${titleOf(entry)}`, note, sections: [{ text: seed }] };
}

async function transcriptReading(entry: Entry): Promise<Reading> {
  const turns = await readTranscript(entry);
  const partial = entry.whole ? '' : ' Only part of the chat could be read.';
  return {
    title: `Transcript: ${titleOf(entry)}`,
    note: `${formatCount(turns.length, 'message')}, as on ${formatDate(entry.createdAt)}.${partial}`,
    sections: turns.map((turn) => ({
      heading: speakerOf(turn.role, entry.from.site),
      text: turnToMarkdown(turn),
    })),
  };
}

interface HandoffRowProps {
  entry: Entry;
  /** The only hand-off of its chain, whose heading has already given its title. */
  isAlone: boolean;
  act: Act;
}

export function HandoffRow({ entry, isAlone, act }: HandoffRowProps): JSX.Element {
  const { from, to, transcript } = entry;
  const id = useId();
  const [reading, setReading] = useState<Reading>();
  const show = (read: typeof seedReading) => () =>
    act('Not opened', () => read(entry).then(setReading), 'Opening…');
  const link = { target: '_blank', rel: 'noreferrer', 'aria-describedby': id };
  return (
    <li class="handoff">
      <div class="grow">
        <p id={id} class="clip" hidden={isAlone}>
          <bdi>{titleOf(entry)}</bdi>
        </p>
        <p class="small muted">
          {formatDate(entry.createdAt)} · {entry.whole ? '' : 'at least '}
          {formatNumber(entry.tokensBefore)} → {formatCount(entry.tokensAfter, 'token')}
        </p>
        <p class="small muted">
          <a href={from.url} {...link}>
            Old thread
          </a>{' '}
          in {siteById(from.site).name} →{' '}
          {to ? (
            <a href={to.url} {...link}>
              New thread
            </a>
          ) : (
            'no new thread yet'
          )}{' '}
          in {siteById(entry.site).name}
        </p>
      </div>
      <div class="row small">
        <Button aria-describedby={id} onClick={show(seedReading)}>
          Seed
        </Button>
        {transcript === 'kept' ? (
          <>
            <Button aria-describedby={id} onClick={show(transcriptReading)}>
              Transcript
            </Button>
            <Button
              aria-describedby={id}
              onClick={() => act('Not exported', () => exportChat(entry), 'Exporting…')}
            >
              Export as Markdown
            </Button>
          </>
        ) : (
          <span class="muted">{NO_TRANSCRIPT[transcript]}</span>
        )}
      </div>
      {reading && <Reader reading={reading} onClose={() => setReading(undefined)} />}
    </li>
  );
}
