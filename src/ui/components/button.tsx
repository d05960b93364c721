import type { ComponentProps, JSX } from 'preact';

type ButtonProps = ComponentProps<'button'> & {
  /** A view has at most one `primary`. `quiet` has no border, and suits an icon with an `aria-label`. */
  kind?: 'primary' | 'quiet' | 'danger';
  /** The button keeps the keyboard's focus, since its own press is often what disables it. */
  disabled?: boolean;
};

export const Button = ({ kind, class: extra, disabled, onClick, ...rest }: ButtonProps): JSX.Element => (
  <button
    type="button"
    class={['button', kind, extra].filter(Boolean).join(' ')}
    aria-disabled={disabled || undefined}
    onClick={disabled ? undefined : onClick}
    {...rest}
  />
);
