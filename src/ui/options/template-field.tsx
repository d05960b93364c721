import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../components/button';
import { Field } from '../components/fields';

interface TemplateFieldProps {
  label: string;
  hint: string;
  rows: number;
  builtIn: string;
  /** Null is the built-in text. */
  value: string | null;
  onChange(value: string | null): void;
  /** What cannot be done while the text is blank. */
  whileBlank: string;
}

export function TemplateField({
  label,
  hint,
  rows,
  builtIn,
  value,
  onChange,
  whileBlank,
}: TemplateFieldProps): JSX.Element {
  const stored = value ?? builtIn;
  const [text, setText] = useState(stored);
  // Follows a change made in another tab. Here, what is typed is newer than what is stored.
  useEffect(() => {
    if (!document.hasFocus()) setText(stored);
  }, [stored]);

  function change(next: string): void {
    setText(next);
    onChange(next === builtIn ? null : next);
  }

  const blank = `While this is blank, ${whileBlank}. Write something, or restore the built-in text.`;
  return (
    <>
      <Field stacked label={label} hint={hint} error={text.trim() ? undefined : blank}>
        {(attributes) => (
          <textarea
            {...attributes}
            class="input"
            rows={rows}
            value={text}
            onInput={(event) => change(event.currentTarget.value)}
          />
        )}
      </Field>
      <div>
        <Button disabled={text === builtIn} onClick={() => change(builtIn)}>
          Restore the built-in text
        </Button>
      </div>
    </>
  );
}
