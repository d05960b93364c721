import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatNumber } from '../../conversation/format';
import { Field, type Labelled } from '../components/fields';
import { parseWhole, type Range } from './whole-number';

interface NumberFieldProps extends Labelled {
  value: number | null;
  unit: string;
  range: Range;
  onChange(value: number): void;
  /** Lets the field be left empty, and says what that means. */
  empty?: { means: string; onChoose(): void };
}

const textOf = (value: number | null): string => (value === null ? '' : formatNumber(value));

/** Reports on Enter or on leaving the field, so the "8" on the way to "80" never takes effect. */
export function NumberField({
  value,
  unit,
  range,
  onChange,
  empty,
  ...field
}: NumberFieldProps): JSX.Element {
  const [text, setText] = useState(textOf(value));
  const [error, setError] = useState<string>();
  useEffect(() => setText(textOf(value)), [value]);

  function commit(typed: string): void {
    const parsed = parseWhole(typed, range);
    setError(undefined);
    if (parsed !== null) onChange(parsed);
    else if (empty && !typed.trim()) empty.onChoose();
    else {
      const span = `from ${formatNumber(range.least)} to ${formatNumber(range.most)}`;
      setError(`Not saved. Enter a whole number ${span}${empty ? ', or leave it empty' : ''}.`);
    }
  }

  return (
    <Field {...field} error={error}>
      {(attributes) => (
        <>
          <input
            {...attributes}
            aria-describedby={`${attributes.id}-unit ${attributes['aria-describedby']}`}
            class="input number"
            inputMode="numeric"
            autocomplete="off"
            placeholder={empty?.means}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
            onChange={(event) => commit(event.currentTarget.value)}
          />
          <span id={`${attributes.id}-unit`} class="unit muted">
            {unit}
          </span>
        </>
      )}
    </Field>
  );
}
