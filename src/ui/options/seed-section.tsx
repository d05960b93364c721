import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { DEFAULT_TEMPLATE } from '../../compaction/template';
import { Button } from '../components/button';
import { Field, NumberField } from '../components/fields';
import { Card } from '../components/page';
import { RANGES, type SectionProps } from './section';

const BLANK =
  'While this is blank, chats cannot be compacted. Write something, or restore the built-in text.';

function TemplateField({ settings, save }: SectionProps): JSX.Element {
  const stored = settings.seedTemplate ?? DEFAULT_TEMPLATE;
  const [text, setText] = useState(stored);
  // Follows a change made in another tab. Here, what is typed is newer than what is stored.
  useEffect(() => {
    if (!document.hasFocus()) setText(stored);
  }, [stored]);

  function change(next: string): void {
    setText(next);
    save({ seedTemplate: next === DEFAULT_TEMPLATE ? null : next });
  }

  return (
    <>
      <Field
        stacked
        label="Summary template"
        hint="The words that introduce the summary to the model."
        error={text.trim() ? undefined : BLANK}
      >
        {(attributes) => (
          <textarea
            {...attributes}
            class="input"
            rows={3}
            value={text}
            onInput={(event) => change(event.currentTarget.value)}
          />
        )}
      </Field>
      <div>
        <Button disabled={text === DEFAULT_TEMPLATE} onClick={() => change(DEFAULT_TEMPLATE)}>
          Restore the built-in text
        </Button>
      </div>
    </>
  );
}

export const SeedSection = ({ settings, save }: SectionProps): JSX.Element => (
  <Card title="Seed">
    <NumberField
      label="Seed size"
      hint="The seed is the new thread’s first message. By default it is about a tenth of a long chat. It never takes more than a quarter of the room, or than one message can hold."
      unit="tokens"
      range={RANGES.seedTokens}
      value={settings.seedTokens}
      onChange={(seedTokens) => save({ seedTokens })}
      empty={{ means: 'Default', onChoose: () => save({ seedTokens: null }) }}
    />
    <TemplateField settings={settings} save={save} />
  </Card>
);
