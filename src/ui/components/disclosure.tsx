import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './icon';
import './disclosure.css';

interface DisclosureProps {
  title: string;
  /** A few words beside the title, which may save opening it. */
  hint?: string;
  open?: boolean;
  onOpen?: () => void;
  children: ComponentChildren;
}

export const Disclosure = ({ title, hint, open, onOpen, children }: DisclosureProps): JSX.Element => (
  <details class="disclosure" open={open} onToggle={(event) => event.currentTarget.open && onOpen?.()}>
    <summary>
      <span class="grow">{title}</span>
      {hint && <span class="small muted">{hint}</span>}
      <Icon name="chevron" />
    </summary>
    <div class="stack">{children}</div>
  </details>
);
