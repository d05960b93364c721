import { navigate } from '../page/app';
import { bootAs, t } from '../page/boot';
import type { Chat } from '../page/chat';
import { Disclaimer, Greeting, IconButton, MenuItem, menuTrigger } from '../page/parts';
import { roundsOf } from '../thread';
import { Exchange } from './exchange';
import { accountPrefix, type GeminiOptions } from './options';
import { MODELS } from './wire';

const { options } = bootAs<GeminiOptions>();

export const HOME = `${accountPrefix(options.account)}/app`;

function SendOrStop({ chat }: { chat: Chat }) {
  const { running } = chat;
  const icon = running ? 'stop' : 'send';
  const classes = `${options.sendButton === 'renamed' ? 'submit-control' : 'send-button'}${running ? ' stop' : ''}`;
  const hooks = { class: classes, 'aria-disabled': !running && !chat.canSend };
  const button = (own?: typeof hooks) => (
    <button
      type="button"
      aria-label={running ? 'Stop response' : 'Send message'}
      onClick={() => (running ? running.abort() : chat.submit())}
      {...own}
    >
      <mat-icon fonticon={icon} aria-hidden="true" class={`primary glyph-${icon}`} />
    </button>
  );
  return options.sendShape === 'plain' ? (
    button(hooks)
  ) : (
    <gem-icon-button {...hooks}>{button()}</gem-icon-button>
  );
}

function Composer({ chat }: { chat: Chat }) {
  return (
    <input-area-v2 class="composer">
      <div class="editor-host" ref={chat.composer.hostRef} />
      <div class="tools">
        <IconButton icon="plus" label="Upload files" />
        <button type="button" class="push faint" data-test-id="bard-mode-menu-button" {...menuTrigger(chat)}>
          <span class="input-area-switch-label">{chat.thread.model}</span>
        </button>
        <SendOrStop chat={chat} />
      </div>
      {chat.menuOpen && (
        <div role="menu" class="menu">
          {MODELS.map((model) => (
            <MenuItem
              key={model}
              checked={model === chat.thread.model}
              choose={() => chat.chooseModel(model)}
            >
              {model}
            </MenuItem>
          ))}
        </div>
      )}
    </input-area-v2>
  );
}

export function Surface({ chat }: { chat: Chat }) {
  const { viewport, thread } = chat;
  if (chat.status === 'failed') return <main class="centred">{t('Could not load this conversation')}</main>;
  return (
    <main class="surface">
      <header class="top-bar">
        <span>{!chat.isNew && thread.title}</span>
        {viewport.loading && (
          <mat-progress-bar role="progressbar" aria-label="Loading conversation" class="pill" />
        )}
        <temp-chat-button>
          <IconButton
            icon="temporary"
            label="Temporary chat"
            data-test-id="temp-chat-button"
            onClick={() => navigate(HOME, { temporary: !thread.temporary })}
          />
        </temp-chat-button>
      </header>
      <div id="chat-history" class="surface">
        <infinite-scroller
          data-test-id="chat-history-container"
          class="overflow-y-auto"
          {...viewport.scrollerProps}
        >
          <div ref={viewport.listRef} class="column">
            {thread.temporary && <div class="card temporary-chat-card">{t('Temporary chat')}</div>}
            {chat.isNew && <Greeting />}
            {viewport
              .segments(roundsOf(chat.branch))
              .map(
                (segment) =>
                  'row' in segment && <Exchange key={segment.row.id} chat={chat} round={segment.row} />,
              )}
          </div>
        </infinite-scroller>
      </div>
      <div class="column">
        {chat.notice && (
          <div role="alert" class="notice">
            {chat.notice.text}
          </div>
        )}
        {chat.composer.editor && <Composer chat={chat} />}
        <Disclaimer />
      </div>
    </main>
  );
}
