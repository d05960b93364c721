import { t } from '../page/boot';
import { markdownRenderer } from '../page/markdown';
import { Attachments, citedText, EditBox, IconButton, type MessageProps, Versions } from '../page/parts';
import { derivedId } from '../thread';
import { resolvedSlug } from './catalogue';
import { citationPill, isCollapsed, Notice, promptText } from './parts';

const markdown = markdownRenderer({
  code: (lines, language) =>
    `<pre class="overflow-visible"><div class="code-frame"><div class="code-head"><div>${language}</div><button type="button" aria-label="Copy"></button></div><div id="code-block-viewer" dir="ltr" class="cm-editor"><div class="cm-scroller"><pre class="cm-content"><code>${lines.map((line) => line && `<span>${line}</span>`).join('<br>')}</code></pre></div></div></div></pre>`,
  table: (html) =>
    `<div class="Kd82Lq_tableContainer"><div class="Kd82Lq_tableWrapper">${html}<button class="sr-only" aria-label="Copy table"></button></div></div>`,
  paragraph: (html) => `<p>${html}</p>`,
  citation: citationPill,
});

function Prompt({ chat, message }: MessageProps) {
  if (chat.editing === message.id) return <EditBox chat={chat} message={message} />;
  return (
    <div class="from-user">
      <div
        class="from-user text-message"
        data-message-author-role="user"
        data-message-id={message.id}
        dir="auto"
      >
        <Attachments message={message} />
        <div class="bubble user-message-bubble-color">
          <div
            class={isCollapsed(message) ? 'clamped' : undefined}
            data-testid="collapsible-user-message-content"
          >
            <div class="whitespace-pre-wrap">{promptText(message)}</div>
          </div>
          {isCollapsed(message) && (
            <button type="button" aria-expanded="false" data-testid="collapsible-user-message-toggle">
              {t('Show more')}
            </button>
          )}
        </div>
      </div>
      <div role="group" aria-label="Your message actions" class="actions">
        <IconButton icon="copy" label="Copy message" data-testid="copy-turn-action-button" />
        <IconButton icon="edit" label="Edit message" onClick={() => chat.update({ editing: message.id })} />
        <Versions chat={chat} message={message} />
      </div>
    </div>
  );
}

function Answer({ chat, message }: MessageProps) {
  const { id, interim, thinking, artifact } = message;
  const prose = (messageId: string, text: string) => (
    <div
      class="text-message"
      dir="auto"
      data-message-author-role="assistant"
      data-message-id={messageId}
      data-message-model-slug={resolvedSlug(message.model ?? chat.thread.model)}
    >
      <div class="markdown prose" {...markdown(text)} />
    </div>
  );
  return (
    <div class="agent-turn">
      {interim && prose(derivedId(id, thinking ? 2 : 1), interim)}
      {(thinking || interim) && (
        <button type="button" class="faint">
          <span>{t('Thought for 12s')}</span>
        </button>
      )}
      <Attachments message={message} />
      {(message.text || artifact) &&
        prose(id, citedText(message) + (artifact ? `\n\n${artifact.content}` : ''))}
      {message.state !== 'streaming' && (
        <div role="group" aria-label="Response actions" class="actions">
          <IconButton icon="copy" label="Copy response" data-testid="copy-turn-action-button" />
          <IconButton icon="retry" label="Regenerate response" onClick={() => chat.regenerate(message)} />
          <Versions chat={chat} message={message} />
        </div>
      )}
    </div>
  );
}

export function ClassicTurn({ chat, message, number }: MessageProps & { number: number }) {
  const isPrompt = message.role === 'user';
  const turnId = classicTurnId(message);
  return (
    <div
      ref={chat.viewport.rowRef(message.id)}
      class="row"
      data-turn-id-container={turnId}
      data-is-intersecting="true"
    >
      <section
        dir="auto"
        data-turn-id={turnId}
        data-testid={`conversation-turn-${number}`}
        data-turn={message.role}
      >
        <h4 class="sr-only">{t(isPrompt ? 'You said:' : 'ChatGPT said:')}</h4>
        {isPrompt ? <Prompt chat={chat} message={message} /> : <Answer chat={chat} message={message} />}
        {message === chat.branch.at(-1) && <Notice chat={chat} />}
      </section>
    </div>
  );
}

/** As on the site, an answer's turn does not bear the answer's own id. */
export const classicTurnId = ({ id, role }: MessageProps['message']): string =>
  role === 'user' ? id : derivedId(id, 1);
