import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { CopyButton } from '../components/copy-button';
import { Modal } from './modal';
import { type Section, sheetsOf } from './sheets';

const SHEETS_A_FRAME = 16;

export interface Reading {
  title: string;
  note: string;
  sections: Section[];
}

const Sheet = ({ sections }: { sections: Section[] }): JSX.Element => (
  <div class="sheet">
    {sections.map(({ heading, text }) => (
      <>
        {heading && <h3>{heading}</h3>}
        <pre dir="auto">{text}</pre>
      </>
    ))}
  </div>
);

/** Shows a text of any length. All of it ends up in the page, so the browser's Find reaches it. */
export function Reader({ reading, onClose }: { reading: Reading; onClose(): void }): JSX.Element {
  const { title, note, sections } = reading;
  const sheets = useMemo(() => sheetsOf(sections).map((sheet) => <Sheet sections={sheet} />), [sections]);
  const whole = useMemo(
    () => sections.map(({ heading, text }) => (heading ? `${heading}:\n${text}` : text)).join('\n\n'),
    [sections],
  );
  const [shown, setShown] = useState(1);
  useEffect(() => {
    if (shown < sheets.length) setShown(shown + SHEETS_A_FRAME);
  }, [shown]);

  return (
    <Modal kind="reader" title={title} onClose={onClose}>
      <div class="row">
        <p class="grow muted">{note}</p>
        <CopyButton label="Copy" text={whole} />
      </div>
      {/* biome-ignore lint/a11y: it scrolls, so the keyboard must reach it */}
      <section class="sheets" aria-label="Text" aria-busy={shown < sheets.length} tabIndex={0} autofocus>
        {sheets.slice(0, shown)}
      </section>
    </Modal>
  );
}
