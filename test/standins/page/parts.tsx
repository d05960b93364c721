import type { ComponentChildren } from 'preact';
import { type Message, versionsOf, withCitation } from '../thread';
import { navigate, switchTheme } from './app';
import { boot, options, t } from './boot';
import type { Chat } from './chat';
import { citationMark } from './markdown';

const ICONS = {
  copy: 'M7 7h9v9H7zM4 13V4h9',
  edit: 'M4 16l1-4 8-8 3 3-8 8z',
  retry: 'M16 10a6 6 0 1 1-2-4.5M14.500 2v4h-4',
  send: 'M10 16V4M5 9l5-5 5 5',
  stop: 'M4.5 5.75C4.5 5.05964 5 4.5 5.75 4.5h8.500l1.250 1.250v8.500l-1.250 1.250h-8.500L4.5 14.250z',
  voice: 'M4 8v4M8 5v10M12 7v6M16 9v2',
  plus: 'M10 4v12M4 10h12',
  previous: 'M12 5l-5 5 5 5',
  next: 'M8 5l5 5-5 5',
  temporary: 'M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM10 6v4l3 2',
};

type Attributes = Record<string, unknown>;
export type MessageProps = { chat: Chat; message: Message };

export function IconButton({
  icon,
  label,
  ...rest
}: { icon: keyof typeof ICONS; label: string } & Attributes) {
  return (
    <button type="button" class="icon-button" aria-label={label} {...rest}>
      <svg width="20" height="20" viewBox="0 0 20 20" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

export function SendButton({ chat, label, ...hooks }: { chat: Chat; label: string } & Attributes) {
  const identity = options.sendButton === 'renamed' ? { label: 'Submit' } : { label, ...hooks };
  const submit = (event: Event) => {
    event.preventDefault();
    chat.submit();
  };
  return <IconButton icon="send" class="primary" disabled={!chat.canSend} onClick={submit} {...identity} />;
}

export function Link({
  href,
  children,
  ...rest
}: { href: string; children: ComponentChildren } & Attributes) {
  const follow = (event: Event) => {
    event.preventDefault();
    navigate(href);
  };
  return (
    <a href={href} onClick={follow} {...rest}>
      {children}
    </a>
  );
}

/** Comes first in the document and scrolls, with the transcript's own utility classes. */
export function Sidebar({ newChat, ...rest }: { newChat: { href: string } & Attributes } & Attributes) {
  return (
    <nav class="sidebar" aria-label="Chat history" {...rest}>
      <Link {...newChat}>{t('New chat')}</Link>
      <h2>{t('Chats')}</h2>
      <div class="overflow-y-auto overflow-x-hidden">
        <div class="history">
          {boot.history.map(({ title, path }) => (
            <Link key={path} href={path} aria-current={path === location.pathname ? 'page' : undefined}>
              {title}
            </Link>
          ))}
        </div>
      </div>
      <button type="button" onClick={switchTheme}>
        {t('Switch theme')}
      </button>
    </nav>
  );
}

export function Versions({ chat, message }: MessageProps) {
  const versions = versionsOf(chat.thread, message);
  if (versions.length < 2) return null;
  const index = versions.indexOf(message);
  const step = (to: Message | undefined) => ({ disabled: !to, onClick: () => to && chat.showVersion(to) });
  return (
    <div class="inline-flex">
      <IconButton icon="previous" label="Previous" {...step(versions[index - 1])} />
      <span>{`${index + 1} / ${versions.length}`}</span>
      <IconButton icon="next" label="Next" {...step(versions[index + 1])} />
    </div>
  );
}

export function EditBox({ chat, message }: MessageProps) {
  const save = (event: SubmitEvent) => {
    event.preventDefault();
    chat.edit(message, (event.currentTarget as HTMLFormElement).querySelector('textarea')?.value ?? '');
  };
  return (
    <form class="edit-box" onSubmit={save}>
      <textarea aria-label="Edit message" defaultValue={message.text} />
      <button type="button" onClick={() => chat.update({ editing: null })}>
        {t('Cancel')}
      </button>
      <button type="submit">{t('Save')}</button>
    </form>
  );
}

const BLANK_IMAGE = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";

export function Attachments({ message, ...rest }: { message: Message } & Attributes) {
  return (message.attachments ?? []).map((attachment, index) => (
    <div key={index} class="card" {...rest}>
      {attachment.kind === 'image' ? (
        <img alt={attachment.name} src={BLANK_IMAGE} width={96} height={64} />
      ) : (
        attachment.name || 'Pasted text.md'
      )}
    </div>
  ));
}

export function Cards({ chat, ...rest }: { chat: Chat } & Attributes) {
  return chat.composer.cards.map((_, index) => (
    <div key={index} class="card" {...rest}>
      Pasted text.md
      <button type="button" onClick={() => chat.composer.unpack(index)}>
        {t('Show in text field')}
      </button>
    </div>
  ));
}

export function MenuItem(props: { checked: boolean; choose: () => void; children: ComponentChildren }) {
  return (
    <div role="menuitemradio" tabIndex={-1} aria-checked={props.checked} onClick={props.choose}>
      <div data-menu-row-content="true">
        <span class="truncate">{props.children}</span>
      </div>
    </div>
  );
}

export const menuTrigger = (chat: Chat) => ({
  'aria-haspopup': 'menu' as const,
  'aria-expanded': chat.menuOpen,
  onClick: () => chat.update({ menuOpen: !chat.menuOpen }),
});

export const Disclaimer = (attributes: Attributes) => (
  <div class="disclaimer" {...attributes}>
    {t('Replies can be wrong. Check what matters.')}
  </div>
);

export const Greeting = () => <h1 class="greeting">{t('What are you working on?')}</h1>;

export const citedText = ({ text, search }: Message): string =>
  search ? withCitation(text, citationMark(search.title, search.url)) : text;

export const rowsOf = (branch: Message[]) =>
  branch.map((message) => ({ id: message.id, length: message.text.length, message }));
