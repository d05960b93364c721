import type { JSX } from 'preact';
import { Card } from '../components/page';
import { ShortcutLink, useCommands } from '../components/shortcut';
import { PIN_KEYS } from '../pin-keys';

export const ShortcutsSection = (): JSX.Element => (
  <Card title="Keyboard shortcuts">
    <dl class="stack">
      {useCommands()
        ?.filter(({ description }) => description)
        .map(({ name, description, shortcut }) => (
          <div key={name} class="row">
            <dt class="grow">{description}</dt>
            <dd>{shortcut ? <kbd>{shortcut}</kbd> : <span class="muted">Not set</span>}</dd>
          </div>
        ))}
      <div class="row">
        <dt class="grow">
          Pin a message or a selection <span class="muted">(cannot be changed)</span>
        </dt>
        <dd>
          <kbd>{PIN_KEYS}</kbd>
        </dd>
      </div>
    </dl>
    <p>
      <ShortcutLink>Change the shortcuts</ShortcutLink>
    </p>
  </Card>
);
