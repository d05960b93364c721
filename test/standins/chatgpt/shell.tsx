import { t } from '../page/boot';
import type { Chat } from '../page/chat';
import { Cards, Disclaimer, IconButton, MenuItem, menuTrigger, SendButton } from '../page/parts';
import { roundsOf } from '../thread';
import { EFFORT_LABELS, effortOf, effortsOn, FAMILIES, resolvedSlug } from './catalogue';
import { showsSend, TopBar, Welcome } from './parts';
import { ShellRound } from './shell-round';
import { options, state } from './state';

const SLOT = 'primary size-token-button-composer';

function ModelMenu({ chat }: { chat: Chat }) {
  const slug = resolvedSlug(chat.thread.model);
  const family = Object.keys(FAMILIES).find((name) => slug.startsWith(name)) ?? 'gpt-6';
  const efforts = effortsOn(options.plan);
  const effort = effortOf(slug);
  const slide = ({ key }: KeyboardEvent) => {
    const next = efforts[efforts.indexOf(effort) + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? Number.NaN)];
    if (next) chat.thread.model = `${family}-${next}`;
    chat.update({ menuOpen: key !== 'Escape' });
  };
  return (
    <div role="menu" class="menu">
      <div data-model-picker-view="simple">
        {Object.entries(FAMILIES).map(([name, title]) => (
          <MenuItem key={name} checked={name === family} choose={() => chat.chooseModel(`${name}-${effort}`)}>
            {title}
          </MenuItem>
        ))}
      </div>
      <div data-model-picker-power-slider="">
        <div
          role="slider"
          tabIndex={0}
          aria-label="Thinking effort"
          aria-valuemin={0}
          aria-valuemax={efforts.length - 1}
          aria-valuenow={efforts.indexOf(effort)}
          onKeyDown={slide}
        >
          {EFFORT_LABELS[effort]}
        </div>
      </div>
    </div>
  );
}

function PrimaryButton({ chat }: { chat: Chat }) {
  if (chat.running)
    return <IconButton icon="stop" label="Stop" class={SLOT} onClick={() => chat.running?.abort()} />;
  if (showsSend(chat)) return <SendButton chat={chat} label="Send" type="submit" class={SLOT} />;
  return <IconButton icon="voice" label="Start Voice" class={SLOT} />;
}

function Composer({ chat }: { chat: Chat }) {
  const id = chat.isNew ? '' : state.provisionalId || chat.thread.id;
  const effort = effortOf(chat.thread.model);
  return (
    <form
      class="composer"
      data-chatgpt-composer=""
      data-composer-placement={chat.isNew ? 'home' : 'thread'}
      onSubmit={(event) => {
        event.preventDefault();
        chat.submit();
      }}
    >
      <div
        data-above-composer-portal="true"
        data-above-composer-conversation-id={id ? `chatgpt:${id}` : undefined}
      />
      <input type="file" multiple hidden aria-label="Upload files" />
      <Cards chat={chat} />
      <div role="presentation" class="editor-host RichTextInput-c93Xfa" ref={chat.composer.hostRef} />
      <div class="tools">
        <IconButton icon="plus" label="Add files and more" data-composer-navigation-target="add-context" />
        <button
          type="button"
          class="push faint"
          aria-label="Select ChatGPT model"
          data-codex-intelligence-trigger="true"
          data-selected-reasoning-effort={effort === 'instant' ? 'none' : 'medium'}
          {...menuTrigger(chat)}
        >
          <span aria-hidden="true" class="sr-only">
            {t('Thinking effort')}
          </span>
          <span class="truncate">{EFFORT_LABELS[effort]}</span>
        </button>
        <PrimaryButton chat={chat} />
      </div>
      {chat.menuOpen && <ModelMenu chat={chat} />}
    </form>
  );
}

const keepSurface = (element: HTMLElement | null) => {
  if (element) state.surface = element;
};

export function Shell({ chat }: { chat: Chat }) {
  const { viewport } = chat;
  let position = 0;
  return (
    <main class="surface" data-app-shell-focus-area="main">
      {state.earlierPage && (
        <div
          style="display: none"
          data-app-shell-page-surface=""
          data-app-shell-active-page="false"
          dangerouslySetInnerHTML={{ __html: state.earlierPage }}
        />
      )}
      <div ref={keepSurface} class="surface" data-app-shell-page-surface="" data-app-shell-active-page="true">
        <TopBar chat={chat}>{!chat.isNew && chat.thread.title}</TopBar>
        <div
          class="thread-scroll-container overflow-x-hidden overflow-y-auto"
          data-app-action-timeline-scroll=""
          {...viewport.scrollerProps}
        >
          <div class="sheet">
            <div ref={viewport.listRef} class="column transcript" data-thread-find-target="conversation">
              <Welcome chat={chat} />
              {viewport
                .segments(roundsOf(chat.branch))
                .map((segment) =>
                  'row' in segment ? (
                    <ShellRound key={segment.row.id} chat={chat} round={segment.row} position={position++} />
                  ) : (
                    <div key={position ? 'below' : 'above'} style={`height: ${segment.height}px`} />
                  ),
                )}
            </div>
            <div class="dock" data-thread-scroll-footer="true">
              <div class="column">
                <span class="sr-only" role="status" />
                {chat.composer.editor && <Composer chat={chat} />}
                <Disclaimer data-markdown-copy="exclude" />
              </div>
            </div>
          </div>
        </div>
      </div>
    </main>
  );
}
