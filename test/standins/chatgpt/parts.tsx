import { type ComponentChildren, h } from 'preact';
import { navigate } from '../page/app';
import { t } from '../page/boot';
import type { Chat } from '../page/chat';
import { Greeting, IconButton } from '../page/parts';
import type { Message } from '../thread';
import { homePath } from './catalogue';
import { offersNewChat } from './refusals';
import { isShell, options, state } from './state';

const COLLAPSED_OVER = 1200;

export const isCollapsed = (message: Message): boolean => message.text.length > COLLAPSED_OVER;

export const promptText = ({ text }: Message): string =>
  options.abridgesPrompts ? text.slice(0, COLLAPSED_OVER) : text;

export const showsSend = (chat: Chat): boolean => chat.composer.hasContent && chat.notice?.name !== 'usage';

export const citationPill = (title: string, url: string): string =>
  `<span><span class="pill" data-testid="webpage-citation-pill"><a href="${url}" target="_blank" rel="noopener"><span>${title}</span><span>+1</span></a></span></span>`;

export function TopBar({ chat, children }: { chat: Chat; children: ComponentChildren }) {
  const { temporary, home } = chat.thread;
  return (
    <header id="page-header" class="top-bar">
      <div>{children}</div>
      {chat.isNew && !home ? (
        <IconButton
          icon="temporary"
          label={`Turn ${temporary ? 'off' : 'on'} temporary chat`}
          onClick={() => navigate(temporary ? '/' : '/?temporary-chat=true')}
        />
      ) : (
        temporary && <span class="faint">{t('Temporary chat')}</span>
      )}
    </header>
  );
}

export function Welcome({ chat }: { chat: Chat }) {
  if (!chat.isNew) return null;
  if (chat.thread.temporary) return <h1 class="greeting">{t('Temporary chat')}</h1>;
  const mode = (label: string, work: boolean) => (
    <button
      type="button"
      role="radio"
      aria-checked={state.work === work}
      class={state.work === work ? 'pill' : 'faint'}
      onClick={() => {
        state.work = work;
        chat.redraw();
      }}
    >
      {t(label)}
    </button>
  );
  return (
    <>
      <Greeting />
      {!chat.thread.home && (
        <div role="radiogroup" class="centred">
          {mode('Chat', false)}
          {mode('Work', true)}
        </div>
      )}
    </>
  );
}

export function Notice({ chat }: { chat: Chat }) {
  if (!chat.notice) return null;
  const { name, text } = chat.notice;
  const { home } = chat.thread;
  const body = (
    <>
      <p>{text}</p>
      <button
        type="button"
        onClick={() =>
          offersNewChat(name) && navigate(home === 'project' ? `${homePath(home)}/project` : '/')
        }
      >
        {t(offersNewChat(name) ? 'Start new chat' : 'Retry')}
      </button>
    </>
  );
  if (name === 'interrupted')
    return (
      <div role="status" class="notice">
        {text}
      </div>
    );
  if (name === 'message-too-long' || name === 'input-too-large') {
    return h('aside' as string, { role: 'alert', class: 'notice' }, text);
  }
  if (!isShell) return <div class="notice text-token-text-error">{body}</div>;
  return (
    <div role="alert" class="notice">
      {body}
    </div>
  );
}

function Dialog(props: { title: string; text: string; button: string; dismiss: () => void }) {
  return (
    <div class="backdrop">
      <div role="dialog" aria-modal="true" class="dialog">
        <h2>{t(props.title)}</h2>
        <p>{t(props.text)}</p>
        <button type="button" onClick={props.dismiss}>
          {t(props.button)}
        </button>
      </div>
    </div>
  );
}

export function LoadFailure({ chat }: { chat: Chat }) {
  if (options.readLimitNotice === 'dialog') {
    const text = 'You’re making requests too quickly.';
    return <Dialog title="Too many requests" text={text} button="Got it" dismiss={() => navigate('/')} />;
  }
  return (
    <main class="centred">
      <p>{t('Could not load this ChatGPT conversation')}</p>
      <button type="button" onClick={() => chat.load(chat.place.threadId ?? '')}>
        {t('Retry')}
      </button>
    </main>
  );
}

export function Introduction({ chat }: { chat: Chat }) {
  if (state.introduced || !chat.thread.temporary || !chat.isNew) return null;
  const dismiss = () => {
    state.introduced = true;
    chat.redraw();
  };
  const text = 'This chat will not appear in your history.';
  return <Dialog title="Temporary chat" text={text} button="Continue" dismiss={dismiss} />;
}

/** An invisible alert region, which announces ordinary events. */
export const Announcer = ({ chat }: { chat: Chat }) => (
  <div role="alert" class="sr-only">
    {chat.lastReply?.state === 'complete' && t('ChatGPT said:')}
  </div>
);
