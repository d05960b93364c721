import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Browser, browser } from 'wxt/browser';
import { useReturn } from '../hooks/use-return';

/** The commands as actually bound. Read again on coming back from the browser's own page for them. */
export function useCommands(): Browser.commands.Command[] | undefined {
  const [commands, setCommands] = useState<Browser.commands.Command[]>();
  const read = (): void => void browser.commands.getAll().then(setCommands);
  useEffect(read, []);
  useReturn(read);
  return commands;
}

function openShortcutSettings(): void {
  if (import.meta.env.FIREFOX) {
    (browser.commands as unknown as { openShortcutSettings(): void }).openShortcutSettings();
  } else {
    browser.tabs.create({ url: 'chrome://extensions/shortcuts' });
  }
}

/** A button, because a link may not lead to the browser's own pages. */
export const ShortcutLink = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <button type="button" class="link" onClick={openShortcutSettings}>
    {children}
  </button>
);

export function CompactShortcut(): JSX.Element | null {
  const commands = useCommands();
  if (!commands) return null;
  const keys = commands.find(({ name }) => name === 'compact')?.shortcut;
  return keys ? (
    <>
      Or press <kbd>{keys}</kbd> in the chat.
    </>
  ) : (
    <ShortcutLink>Set a keyboard shortcut</ShortcutLink>
  );
}
