import { t } from '../page/boot';
import type { Chat } from '../page/chat';
import { markdownRenderer } from '../page/markdown';
import { Attachments, citedText, EditBox, IconButton, type MessageProps, Versions } from '../page/parts';
import type { Round } from '../thread';
import { citationPill, isCollapsed, Notice, promptText } from './parts';
import { options } from './state';

const markdown = markdownRenderer({
  code: (lines, language) =>
    `<div class="code-frame" data-markdown-copy="code-block"><div class="code-head" data-markdown-copy="exclude"><div>${language}</div><button type="button" aria-label="Copy">Copy</button></div><div dir="ltr"><code class="code-lines"><span>${lines.join('\n')}</span></code></div></div>`,
  table: (html) => `<div class="TableContainer-q81Lmz">${html}</div>`,
  paragraph: (html) => `<p class="Paragraph-h27Tqe" dir="auto"><span>${html}</span></p>`,
  citation: citationPill,
});

const PROSE = {
  dir: 'auto',
  class: 'MarkdownRoot-p40Wcd',
  'data-markdown-text-style': 'assistant-message',
} as const;

function Prompt({ chat, message, unit }: MessageProps & { unit: string }) {
  if (chat.editing === message.id) return <EditBox chat={chat} message={message} />;
  return (
    <div class="block-m52Rvn">
      <h4 class="sr-only">{t('You said:')}</h4>
      <div data-chatgpt-search-unit-key={unit} data-chatgpt-search-message-ids={message.id}>
        <div class="from-user" data-content-search-unit-key={unit}>
          <Attachments message={message} />
          <div data-user-message-bubble="true" class="bubble text-user-message">
            <div class={isCollapsed(message) ? 'clamped' : undefined} data-search-result-target="">
              <div class="text-size-chat whitespace-pre-wrap" dir="auto">
                {promptText(message)}
              </div>
            </div>
            {isCollapsed(message) && (
              <>
                <span aria-hidden="true">…</span>
                <button type="button" aria-expanded="false" data-thread-find-skip="true">
                  <span>{t('Show more')}</span>
                </button>
              </>
            )}
          </div>
          <div class="actions turn-action-controls">
            <IconButton icon="copy" label="Copy message" />
            <IconButton
              icon="edit"
              label="Edit message"
              onClick={() => chat.update({ editing: message.id })}
            />
            <Versions chat={chat} message={message} />
          </div>
        </div>
      </div>
    </div>
  );
}

function Answer({ chat, message, unit }: MessageProps & { unit: string }) {
  const { id, text, interim, thinking, artifact, state } = message;
  const heading = (
    <h4 class="sr-only" data-conversation-role="assistant">
      {t('ChatGPT said:')}
    </h4>
  );
  return (
    <>
      <div class="block-m52Rvn">
        <span hidden data-chatgpt-agent-turn-start="" />
        {thinking && <span class="faint truncate">{t('Thought for 12s')}</span>}
        {state === 'streaming' && !text && <span class="faint truncate">{t('Thinking')}</span>}
        {interim && <div {...PROSE} data-markdown-text-tone="primary" {...markdown(interim)} />}
      </div>
      {message.attachments?.length ? (
        <div class="block-m52Rvn">
          {!text && heading}
          <Attachments message={message} />
        </div>
      ) : null}
      {(text || artifact) && (
        <div
          data-content-search-unit-key={unit}
          data-chatgpt-search-unit-key={unit}
          data-chatgpt-search-message-ids={`${id} ${id}`}
        >
          {heading}
          <div data-chatgpt-selection-conversation-id={chat.thread.id} data-chatgpt-selection-message-id={id}>
            <div {...PROSE} {...markdown(citedText(message) + (artifact ? `\n\n${artifact.content}` : ''))} />
          </div>
        </div>
      )}
      {state !== 'streaming' && (
        <div class="actions turn-action-controls">
          <IconButton icon="copy" label="Copy" />
          <IconButton icon="retry" label="Regenerate response" onClick={() => chat.regenerate(message)} />
          <Versions chat={chat} message={message} />
        </div>
      )}
    </>
  );
}

function turnState(chat: Chat, { replies }: Round, isLast: boolean): string | undefined {
  if (options.turnState === 'absent') return undefined;
  const stale = options.turnState === 'stale' && replies.some((reply) => reply === chat.lastReply);
  const unfinished = replies.some(({ state }) => state !== 'complete');
  return stale || unfinished || (isLast && (chat.running || chat.notice)) ? 'in_progress' : 'complete';
}

/** `position` counts mounted rounds only, so the keys are renumbered as the window moves. */
export function ShellRound({ chat, round, position }: { chat: Chat; round: Round; position: number }) {
  const key = `fallback-turn-${position}`;
  const isLast = (round.replies.at(-1) ?? round.prompt) === chat.branch.at(-1);
  return (
    <div
      ref={chat.viewport.rowRef(round.id)}
      class="row round"
      data-turn-key={round.id}
      data-talvt-turn-state={turnState(chat, round, isLast)}
    >
      <div data-content-search-turn-key={key}>
        {round.prompt && <Prompt chat={chat} message={round.prompt} unit={`${key}:0:user`} />}
        {round.replies.map((reply, index) => (
          <Answer key={reply.id} chat={chat} message={reply} unit={`${key}:${index + 2}:assistant`} />
        ))}
        {isLast && <Notice chat={chat} />}
      </div>
    </div>
  );
}
