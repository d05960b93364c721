import type { ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeError } from '../../conversation/problem';
import { Field } from '../components/fields';

interface TextFieldProps {
  label: string;
  hint: string;
  value: string;
  /** Throws to reject the text. */
  onCommit(text: string): Promise<void>;
  input?: ComponentProps<'input'>;
}

/** Reports on Enter or on leaving the field. */
export function TextField({ value, onCommit, input, ...field }: TextFieldProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const [error, setError] = useState<string>();

  async function commit(text: string): Promise<void> {
    try {
      await onCommit(text.trim());
      setTyped((now) => (now === text ? undefined : now));
      setError(undefined);
    } catch (failure) {
      setError(`Not saved. ${describeError(failure)}`);
    }
  }

  return (
    <Field stacked {...field} error={error}>
      {(attributes) => (
        <input
          {...attributes}
          {...input}
          class="input grow"
          autocomplete="off"
          spellcheck={false}
          value={typed ?? value}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => commit(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}
