import type { ComponentChildren, JSX } from 'preact';

/** Stands where the results would. */
export const Message = ({ title, children }: { title: string; children: ComponentChildren }): JSX.Element => (
  <div class="message stack">
    <h2>{title}</h2>
    <div class="muted">{children}</div>
  </div>
);
