import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatNumber } from '../../conversation/format';
import { titleOf } from '../../history/entry';
import { speakerOf } from '../../history/speaker';
import type { EarlierThread } from '../../messaging/recall';
import { densest, type Mark } from '../../recall/marks';
import type { Hit } from '../../recall/search';

const EXCERPT = { before: 24, length: 160 };

function marked(text: string, marks: Mark[], from = 0, to = text.length): ComponentChildren[] {
  const pieces: ComponentChildren[] = [];
  let done = from;
  for (const [start, end] of marks.filter(([start]) => start >= from && start < to)) {
    pieces.push(text.slice(done, start), <mark>{text.slice(start, end)}</mark>);
    done = end;
  }
  return [...pieces, text.slice(done, to)];
}

interface HitProps {
  hit: Hit;
  thread: EarlierThread;
}

/** A hit in the list: the lines where most of the query's words are. */
export function Excerpt({ hit: { passage, marks }, thread, cost }: HitProps & { cost: string }): JSX.Element {
  const [best] = passage.speeches
    .map((speech, index) => ({ ...speech, marks: marks[index] ?? [] }))
    .map((speech) => ({ ...speech, ...densest(speech.marks, EXCERPT.length / 2) }))
    .sort((a, b) => b.count - a.count);
  const { role = 'user', text = '', start = 0 } = best ?? {};
  const lead = text.slice(Math.max(0, start - EXCERPT.before), start);
  const from = start <= 2 * EXCERPT.before ? 0 : start - lead.replace(/^\S*\s*/, '').length;
  return (
    <>
      <span class="row small muted">
        <span class="grow">
          {speakerOf(role, thread.site)}
          {passage.code && ' · code'}
        </span>
        <span class="figure">{cost}</span>
      </span>
      <bdi class={passage.code ? 'excerpt code' : 'excerpt'}>
        {from > 0 && '…'}
        {marked(text, best?.marks ?? [], from, from + EXCERPT.length)}
      </bdi>
    </>
  );
}

/** All that Enter would insert. */
export function Preview({ hit, thread }: HitProps): JSX.Element {
  const { speeches, code, turn } = hit.passage;
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const first = pane.current?.querySelector('mark');
    pane.current?.scrollTo({ top: (first?.offsetTop ?? 0) - pane.current.clientHeight / 2 });
  }, [hit]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="preview stack" aria-label="The chosen passage" tabIndex={0} ref={pane}>
      <p class="small muted">
        <bdi>{titleOf(thread)}</bdi> · message {formatNumber(turn + 1)}
        {code && code.parts > 1 && ` · part ${code.part} of ${code.parts}`}
      </p>
      {speeches.map(({ role, text }, index) => (
        <div key={index}>
          <strong class="small">{speakerOf(role, thread.site)}</strong>
          <pre class={code ? 'code' : 'prose'} dir="auto">
            {marked(text, hit.marks[index] ?? [])}
          </pre>
        </div>
      ))}
    </section>
  );
}
