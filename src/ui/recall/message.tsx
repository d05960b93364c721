import type { ComponentProps, JSX } from 'preact';

type MessageProps = ComponentProps<'div'> & { title: string };

/** Stands where the results would. */
export const Message = ({ title, class: extra = '', children, ...rest }: MessageProps): JSX.Element => (
  <div class={`message stack ${extra}`} {...rest}>
    <h2>{title}</h2>
    <div class="stack muted">{children}</div>
  </div>
);

export const Failure = ({ title, cause }: { title: string; cause: string }): JSX.Element => (
  <Message title={title} role="alert">
    <p>
      Nothing was lost. Close this search and open it again, or follow the link to the old thread in
      Carryover’s history.
    </p>
    <p class="small">{cause}</p>
  </Message>
);
