import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { formatNumber } from '../../conversation/format';
import { parseWhole, type Range } from '../whole-number';
import { Remark } from './remark';
import './fields.css';

interface Labelled {
  label: string;
  hint?: ComponentChildren;
}

interface FieldProps extends Labelled {
  error?: string;
  /** Puts the control under its label, at full width. */
  stacked?: boolean;
  children(attributes: {
    id: string;
    'aria-describedby': string;
    'aria-invalid': boolean;
  }): ComponentChildren;
}

/** A label, a hint and an error around any control, which takes the attributes that tie them together. */
export function Field({ label, hint, error, stacked, children }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class={stacked ? 'field stacked' : 'field'}>
      <div class="field-text">
        <label for={id}>{label}</label>
        <div id={`${id}-hint`} class="muted">
          {hint}
        </div>
      </div>
      <div class="field-control">
        {children({ id, 'aria-describedby': `${id}-hint ${id}-error`, 'aria-invalid': Boolean(error) })}
      </div>
      <div id={`${id}-error`} class="field-error" aria-live="polite">
        {error && <Remark tone="error">{error}</Remark>}
      </div>
    </div>
  );
}

interface ToggleProps extends Labelled {
  checked: boolean;
  error?: string;
  onChange(checked: boolean): void;
}

export const Toggle = ({ checked, onChange, ...field }: ToggleProps): JSX.Element => (
  <Field {...field}>
    {(attributes) => (
      <input
        {...attributes}
        type="checkbox"
        class="toggle"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    )}
  </Field>
);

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
