import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Remark } from './remark';
import './fields.css';

export interface Labelled {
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
