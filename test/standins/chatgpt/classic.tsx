import type { Chat } from '../page/chat';
import { Cards, Disclaimer, IconButton, MenuItem, menuTrigger, rowsOf, SendButton } from '../page/parts';
import { modelsOn } from './catalogue';
import { ClassicTurn, classicTurnId } from './classic-turn';
import { showsSend, TopBar, Welcome } from './parts';
import { options } from './state';

function ModelPicker({ chat }: { chat: Chat }) {
  const models = modelsOn(options.plan);
  const current = chat.thread.model;
  const title = models.find(({ slug }) => slug === current)?.title ?? '';
  return (
    <>
      <button
        type="button"
        aria-label="Model selector"
        data-testid="model-switcher-dropdown-button"
        {...menuTrigger(chat)}
      >
        {`ChatGPT ${/^GPT-(.*)/.exec(title)?.[1] ?? ''}`.trim()}
      </button>
      {chat.menuOpen && (
        <div role="menu" class="menu">
          {models.map(({ slug, title: name }) => (
            <MenuItem key={slug} checked={slug === current} choose={() => chat.chooseModel(slug)}>
              {name}
            </MenuItem>
          ))}
        </div>
      )}
    </>
  );
}

function PrimaryButton({ chat }: { chat: Chat }) {
  const id = 'composer-submit-button';
  if (chat.running) {
    const stop = () => chat.running?.abort();
    return (
      <IconButton
        icon="stop"
        label="Stop streaming"
        class="primary"
        id={id}
        data-testid="stop-button"
        onClick={stop}
      />
    );
  }
  if (showsSend(chat))
    return <SendButton chat={chat} label="Send prompt" type="submit" id={id} data-testid="send-button" />;
  return <IconButton icon="voice" label="Start Voice" class="primary" />;
}

function Composer({ chat }: { chat: Chat }) {
  return (
    <form class="composer" data-type="unified-composer">
      <input type="file" id="upload-files" multiple hidden />
      <Cards chat={chat} />
      <div class="editor-host">
        <textarea
          name="prompt-textarea"
          placeholder="Ask anything"
          style={chat.composer.editor ? 'display: none' : ''}
        />
        {chat.composer.editor && <div ref={chat.composer.hostRef} />}
      </div>
      <div class="tools">
        <IconButton icon="plus" label="Add files and more" data-testid="composer-plus-btn" />
        <span class="push" />
        <PrimaryButton chat={chat} />
      </div>
    </form>
  );
}

export function Classic({ chat }: { chat: Chat }) {
  const { viewport } = chat;
  const segments = viewport.segments(rowsOf(chat.branch));
  const root = viewport.unloaded > 0 ? `paginated-root:${chat.thread.id}` : 'client-created-root';
  return (
    <div class="surface">
      <TopBar chat={chat}>
        <ModelPicker chat={chat} />
      </TopBar>
      <div
        class="overflow-y-auto"
        data-scroll-root=""
        data-stream-active={chat.running ? '' : undefined}
        {...viewport.scrollerProps}
      >
        <main id="main" class="sheet">
          <div id="thread" ref={viewport.listRef} class="column transcript">
            <Welcome chat={chat} />
            {segments.length > 0 && <div data-turn-id-container={root} />}
            {segments.flatMap((segment) =>
              'row' in segment ? (
                <ClassicTurn
                  key={segment.row.id}
                  chat={chat}
                  message={segment.row.message}
                  number={segment.index + 1}
                />
              ) : (
                segment.gap.map((row) => (
                  <div
                    key={row.id}
                    data-turn-id-container={classicTurnId(row.message)}
                    data-is-intersecting="false"
                    style={`height: ${viewport.heightOf(row)}px`}
                  />
                ))
              ),
            )}
          </div>
          <div id="thread-bottom-container" class="dock">
            <div id="thread-bottom" class="column">
              <Composer chat={chat} />
              <Disclaimer />
            </div>
          </div>
        </main>
      </div>
    </div>
  );
}
