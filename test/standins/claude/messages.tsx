import type { ComponentChildren } from 'preact';
import { t } from '../page/boot';
import { markdownRenderer } from '../page/markdown';
import { Attachments, citedText, EditBox, IconButton, type MessageProps, Versions } from '../page/parts';
import { isMerged, options, state } from './state';

const ANNOUNCED_CHARACTERS = 80;
const PREVIEWED_CHARACTERS = 120;
const backEndMarkup = isMerged ? 'merged' : 'response';
const markup = options.replyMarkup === 'by-back-end' ? backEndMarkup : options.replyMarkup;

const markdown = markdownRenderer({
  code: (lines, language) =>
    `<div class="code-frame"><div class="sticky"><button type="button" class="sr-only" aria-label="Copy to clipboard"></button></div><div class="code-head font-small">${language}</div><div><pre class="code-block__code"><code class="language-${language}"><span>${lines.join('\n</span><span>')}</span></code></pre></div></div>`,
  table: (html) => `<div class="overflow-x-auto">${html}</div>`,
  paragraph: (html) =>
    `<p class="${markup === 'response' ? 'font-claude-response-body ' : ''}whitespace-normal">${html}</p>`,
  citation: (title, url) =>
    `<span class="pill" data-find-omitted=""><a href="${url}" target="_blank">${title}</a></span>`,
});

function Actions({ chat, message, children }: MessageProps & { children: ComponentChildren }) {
  const deferred = options.actionBars === 'on-hover';
  if (message.state === 'streaming' || (deferred && state.hovered !== message.id)) return null;
  return (
    <div
      role={deferred ? 'toolbar' : 'group'}
      aria-label="Message actions"
      class="actions"
      data-cds={isMerged ? 'MessageActions' : undefined}
    >
      {message.role === 'user' && <span class="faint">16:20</span>}
      <IconButton icon="copy" label="Copy" data-testid="action-bar-copy" />
      {!options.upgraded && children}
      {!options.upgraded && <Versions chat={chat} message={message} />}
    </div>
  );
}

const Heading = ({ label, text }: { label: string; text: string }) =>
  options.transcriptRows ? (
    <h2 class="sr-only">{`${t(label)} ${text.slice(0, ANNOUNCED_CHARACTERS)}`}</h2>
  ) : null;

export function Prompt({ chat, message }: MessageProps) {
  if (chat.editing === message.id) return <EditBox chat={chat} message={message} />;
  return (
    <div class="from-user">
      <Heading label="You said:" text={message.text} />
      <Attachments message={message} data-testid="file-thumbnail" />
      {message.text && (
        <div class="bubble">
          <div data-testid="user-message" class="paragraphs !font-user-message">
            {message.text.split('\n\n').map((paragraph, index) => (
              <p key={index} class="whitespace-pre-wrap break-words">
                {paragraph}
              </p>
            ))}
          </div>
        </div>
      )}
      <Actions chat={chat} message={message}>
        <IconButton icon="edit" label="Edit" onClick={() => chat.update({ editing: message.id })} />
      </Actions>
    </div>
  );
}

function Prose({ text }: { text: string }) {
  if (markup === 'message' || markup === 'unknown') return <div class="grid-cols-1" {...markdown(text)} />;
  return (
    <div data-cds={options.transcriptRows ? 'Prose' : undefined}>
      <div
        class="standard-markdown"
        data-perf-reply-text={options.transcriptRows ? '' : undefined}
        {...markdown(text)}
      />
    </div>
  );
}

export function Reply({ chat, message }: MessageProps) {
  const { text, thinking, interim, artifact } = message;
  const streaming = { 'data-is-streaming': String(message.state === 'streaming') };
  const hooks = {
    merged: { 'data-testid': 'assistant-message', 'data-cds': 'AssistantMessage', ...streaming },
    response: streaming,
    message: streaming,
    unknown: {},
  }[markup];
  return (
    <div {...hooks}>
      <Heading label="Claude responded:" text={text} />
      <div class={markup === 'response' || markup === 'message' ? `font-claude-${markup}` : undefined}>
        {thinking && (
          <div data-cds={isMerged ? 'TurnStatus' : undefined}>
            <button type="button" class="faint" aria-expanded="false">
              <span>{t('Thought for 12s')}</span>
            </button>
            <span class="sr-only" role="status">
              {t('Thought for 12s')}
            </span>
          </div>
        )}
        {interim && <Prose text={interim} />}
        {text && <Prose text={citedText(message)} />}
        {artifact && (
          <button type="button" class="card" aria-label="Preview contents">
            <div class="artifact-block-cell">
              <div class="leading-tight">{artifact.title}</div>
              <div class="faint">{t('Document')}</div>
              <div class="faint artifact-block-cell-preview">
                {artifact.content.slice(0, PREVIEWED_CHARACTERS)}
              </div>
            </div>
          </button>
        )}
      </div>
      <Actions chat={chat} message={message}>
        <IconButton
          icon="retry"
          label="Retry"
          data-testid="action-bar-retry"
          onClick={() => chat.regenerate(message)}
        />
      </Actions>
    </div>
  );
}
