import type { ComponentChildren, JSX } from 'preact';
import type { Command, Notice } from '../../messaging/view';
import { Button } from './button';
import { Icon } from './icon';

interface CalloutProps {
  tone: Notice['tone'];
  title: string;
  children?: ComponentChildren;
  onDismiss?: (event: Event) => void;
}

/** A tinted box for an outcome or for progress. Put it in a live region that is already on the page. */
export const Callout = ({ tone, title, children, onDismiss }: CalloutProps): JSX.Element => (
  <div class="notice" data-tone={tone}>
    <Icon name={tone} />
    <div class="stack">
      <strong>{title}</strong>
      {children}
      {tone === 'busy' && <div class="progress" role="progressbar" aria-label={title} />}
    </div>
    {onDismiss && (
      <Button kind="quiet" aria-label="Dismiss" onClick={onDismiss}>
        <Icon name="close" />
      </Button>
    )}
  </div>
);

/** Gives the click handler of a button that stands for `command`. */
export type Press = (command: Command) => (event: Event) => void;

export const NoticeCard = ({ notice, press }: { notice: Notice; press: Press }): JSX.Element => (
  <Callout
    tone={notice.tone}
    title={notice.title}
    onDismiss={notice.tone === 'busy' ? undefined : press({ type: 'dismiss' })}
  >
    {notice.lines.map((line) => (
      <p key={line}>{line}</p>
    ))}
    {notice.actions.length > 0 && (
      <div class="row">
        {notice.actions.map(({ label, command }, index) => (
          <Button
            // Not the label, which "Copy" changes under the keyboard's focus.
            key={index}
            kind={index === 0 && notice.tone !== 'busy' ? 'primary' : undefined}
            onClick={press(command)}
          >
            {label}
          </Button>
        ))}
      </div>
    )}
  </Callout>
);
