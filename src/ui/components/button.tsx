import type { ComponentProps, JSX } from 'preact';

type ButtonProps = ComponentProps<'button'> & {
  /** A view has at most one `primary`. `quiet` has no border, and suits an icon with an `aria-label`. */
  kind?: 'primary' | 'quiet' | 'danger';
};

export const Button = ({ kind, class: extra, ...rest }: ButtonProps): JSX.Element => (
  <button type="button" class={['button', kind, extra].filter(Boolean).join(' ')} {...rest} />
);
