import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button';

/** Says on its own face whether the text was copied. */
export function CopyButton({ label, text }: { label: string; text: string }): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text).then(
      () => setOutcome('Copied'),
      () => setOutcome('Not copied. Try again'),
    );
  return (
    <Button aria-live="polite" onClick={copy} onBlur={() => setOutcome(undefined)}>
      {outcome ?? label}
    </Button>
  );
}
