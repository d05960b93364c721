import { t } from '../page/boot';
import type { Chat } from '../page/chat';
import { markdownRenderer } from '../page/markdown';
import { Attachments, EditBox, IconButton, type MessageProps } from '../page/parts';
import type { Round } from '../thread';
import { hexId } from './wire';

const markdown = markdownRenderer({
  code: (lines, language) =>
    `<code-block class="code-frame"><div class="code-head code-block-decoration"><span>${language}</span><button aria-label="Copy"></button></div><pre><code role="text" data-test-id="code-content">${lines.join('\n')}\n</code></pre></code-block>`,
  table: (html) => `<table-block>${html}</table-block>`,
  paragraph: (html) => `<p>${html}</p>`,
  citation: () => '',
  // The site's KaTeX has no MathML, so the attribute is the only copy of the TeX.
  maths: (html, tex, display) =>
    `<span class="${display ? 'math-block' : 'math-inline'}" data-math="${tex}">${html.replace(/<span class="katex-mathml">.*?<\/math><\/span>/s, '')}</span>`,
});

function Query({ chat, message }: MessageProps) {
  if (chat.editing === message.id) return <EditBox chat={chat} message={message} />;
  const lines = message.text.split('\n');
  return (
    <user-query class="from-user">
      <Attachments message={message} />
      <div class="bubble user-query-bubble-with-background">
        <div
          role="heading"
          aria-level={2}
          class={`query-text${lines.length > 10 ? ' clamped collapsed' : ''}`}
        >
          <span class="cdk-visually-hidden">{t('You said')}</span>
          {lines.map((line, index) => (
            <p key={index} class="query-text-line whitespace-pre-wrap">
              {line || <br />}
            </p>
          ))}
        </div>
      </div>
      <div class="actions">
        <IconButton icon="edit" label="Edit" onClick={() => chat.update({ editing: message.id })} />
      </div>
    </user-query>
  );
}

function ModelResponse({ chat, message }: MessageProps) {
  const busy = message.state === 'streaming';
  return (
    <model-response>
      <h2 class="cdk-visually-hidden">{t('Gemini said')}</h2>
      {message.thinking && (
        <model-thoughts>
          <button type="button" class="faint" data-test-id="thoughts-header-button">
            {t('Thinking')}
          </button>
        </model-thoughts>
      )}
      <message-content>
        <div
          class="markdown markdown-main-panel"
          aria-live="off"
          aria-busy={busy}
          {...markdown(message.text)}
        />
      </message-content>
      <div class={busy ? 'response-footer' : 'response-footer complete'} />
      {!busy && (
        <message-actions class="actions">
          <IconButton icon="copy" label="Copy" />
          <IconButton icon="retry" label="Retry" onClick={() => chat.regenerate(message)} />
        </message-actions>
      )}
    </model-response>
  );
}

export function Exchange({ chat, round }: { chat: Chat; round: Round }) {
  return (
    <div ref={chat.viewport.rowRef(round.id)} id={hexId(round.id)} class="row round conversation-container">
      {round.prompt && <Query chat={chat} message={round.prompt} />}
      {round.replies.map((reply) => (
        <ModelResponse key={reply.id} chat={chat} message={reply} />
      ))}
    </div>
  );
}
