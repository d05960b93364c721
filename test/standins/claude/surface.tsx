import { navigate } from '../page/app';
import { t } from '../page/boot';
import type { Chat } from '../page/chat';
import { Cards, Disclaimer, Greeting, IconButton, MenuItem, menuTrigger, SendButton } from '../page/parts';
import { PROJECT } from './account';
import { isMerged, options } from './state';
import { noticeIsInRow, Transcript } from './transcript';

const recent = (hook: string) => (options.transcriptRows ? hook : undefined);

function Header({ chat }: { chat: Chat }) {
  const { temporary, home, title } = chat.thread;
  return (
    <header class="top-bar" data-testid="page-header">
      <div class="tools">
        {temporary && <span>{t('Incognito chat')}</span>}
        {home === 'project' && <span class="faint">{PROJECT.name} /</span>}
        {!temporary && !chat.isNew && (
          <div class="tools" data-testid={isMerged ? 'chat-title-split' : undefined}>
            <button type="button" data-testid={isMerged ? undefined : 'chat-title-button'}>
              {title}
            </button>
            {!isMerged && (
              <IconButton icon="next" label={`More options for ${title}`} data-testid="chat-menu-trigger" />
            )}
          </div>
        )}
      </div>
      <div id={recent('dframe-header-actions-slot')}>
        {(temporary || (chat.isNew && !home)) && (
          <IconButton
            icon="temporary"
            label={temporary ? 'Exit incognito' : 'Use incognito'}
            onClick={() => navigate(temporary ? '/new' : '/new?incognito')}
          />
        )}
      </div>
    </header>
  );
}

function ModelPicker({ chat }: { chat: Chat }) {
  const current = chat.thread.model;
  return (
    <div class="push">
      <button type="button" data-testid="model-selector-dropdown" {...menuTrigger(chat)}>
        <div class="tools">
          <div class="whitespace-nowrap">
            {options.models.find(({ model }) => model === current)?.name ?? current}
          </div>
          <span class="faint">{options.modeLabel}</span>
        </div>
      </button>
      {chat.menuOpen && (
        <div role="menu" class="menu">
          {options.models.map(({ model, name }) => (
            <MenuItem key={model} checked={model === current} choose={() => chat.chooseModel(model)}>
              {name}
            </MenuItem>
          ))}
        </div>
      )}
    </div>
  );
}

function PrimaryButton({ chat }: { chat: Chat }) {
  if (chat.running) {
    const stop = () => chat.running?.abort();
    return (
      <IconButton
        icon="stop"
        label="Stop response"
        class="primary"
        data-testid={recent('chat-input-stop')}
        onClick={stop}
      />
    );
  }
  if (!options.transcriptRows && !chat.composer.hasContent)
    return <IconButton icon="voice" label="Start Voice" />;
  return <SendButton chat={chat} label="Send message" data-testid={recent('chat-input-send')} />;
}

function Composer({ chat }: { chat: Chat }) {
  if (!chat.composer.editor) {
    return (
      <div key="placeholder" id="static-composer" class="composer editor-host">
        <textarea id="static-composer-input" aria-label="Write your prompt to Claude" />
      </div>
    );
  }
  return (
    <div
      data-cds={recent('ChatComposer')}
      data-chat-input-container={options.transcriptRows ? undefined : 'true'}
    >
      {chat.showsEarlierVersion && (
        <button type="button" data-testid="hub-earlier-version-back" onClick={() => chat.showLatestVersion()}>
          {t('Back to the latest version')}
        </button>
      )}
      <fieldset>
        <input type="file" multiple hidden data-testid="file-upload" aria-label="Upload files" />
        <div data-alert-band-wrapper="true">
          <div role="status" aria-live="polite" aria-atomic="true">
            {chat.notice && !noticeIsInRow(chat) && <div class="notice">{chat.notice.text}</div>}
          </div>
        </div>
        <div class="composer">
          <Cards chat={chat} data-testid="file-thumbnail" />
          <div class="editor-host" ref={chat.composer.hostRef} />
          <div class="tools">
            <IconButton icon="plus" label="Add files and more" />
            <ModelPicker chat={chat} />
            <PrimaryButton chat={chat} />
          </div>
        </div>
      </fieldset>
    </div>
  );
}

export function Surface({ chat }: { chat: Chat }) {
  if (chat.status === 'failed') return <main class="centred">{t('Could not load this conversation')}</main>;
  return (
    <div id="main-content" class="surface" data-testid={isMerged ? 'bardhub-claudechat-root' : undefined}>
      <Header chat={chat} />
      <div
        class="overflow-y-auto overflow-x-hidden"
        data-autoscroll-container="true"
        {...chat.viewport.scrollerProps}
      >
        <div class="sheet">
          {chat.isNew ? (
            <div class="transcript">
              <Greeting />
            </div>
          ) : (
            <Transcript chat={chat} />
          )}
          <div class="dock">
            <div class="column">
              <Composer chat={chat} />
              <Disclaimer role="note" data-disclaimer="true" />
            </div>
          </div>
        </div>
      </div>
    </div>
  );
}
