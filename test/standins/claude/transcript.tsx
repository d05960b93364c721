import type { Chat } from '../page/chat';
import { type MessageProps, rowsOf } from '../page/parts';
import { type Message, versionsOf } from '../thread';
import { Prompt, Reply } from './messages';
import { isMerged, options, state } from './state';

/** A merged length refusal is an empty reply, and its notice stands in that reply's row. */
export const noticeIsInRow = (chat: Chat): boolean =>
  chat.branch.at(-1)?.role === 'assistant' && !chat.branch.at(-1)?.text;

function Turn({ chat, message }: MessageProps) {
  const hover = () => {
    state.hovered = message.id;
    if (options.actionBars === 'on-hover') chat.redraw();
  };
  return (
    <div data-test-render-count="1" onPointerEnter={hover}>
      {message.role === 'user' ? (
        <Prompt chat={chat} message={message} />
      ) : (
        <Reply chat={chat} message={message} />
      )}
      {chat.notice && message === chat.branch.at(-1) && noticeIsInRow(chat) && (
        <div role="status" class="notice">
          {chat.notice.text}
        </div>
      )}
    </div>
  );
}

function turnKey(chat: Chat, message: Message): string {
  const isFirstReply = message.role === 'assistant' && versionsOf(chat.thread, message)[0] === message;
  return isFirstReply ? `${message.parent}-hub-reply` : message.id;
}

function Row({ chat, message, index }: MessageProps & { index: number }) {
  // Only loaded messages count, so on merged both figures can be far short of the thread's.
  const total = chat.branch.length - chat.viewport.unloaded;
  return (
    <div
      ref={chat.viewport.rowRef(message.id)}
      class="row"
      data-testid="transcript-row"
      data-index={index}
      data-rs-index={index}
      data-perf-row={message.role === 'user' ? 'human' : 'assistant'}
      data-perf-row-streaming={String(message.state === 'streaming')}
    >
      <div
        role="article"
        aria-posinset={index + 1}
        aria-setsize={total}
        aria-label={`Message ${index + 1} of ${total}`}
      >
        <div data-turn-key={isMerged ? turnKey(chat, message) : undefined}>
          <Turn chat={chat} message={message} />
        </div>
      </div>
    </div>
  );
}

export function Transcript({ chat }: { chat: Chat }) {
  const { viewport } = chat;
  if (!options.transcriptRows) {
    return (
      <div class="column transcript">
        {chat.branch.map((message) => (
          <Turn key={message.id} chat={chat} message={message} />
        ))}
      </div>
    );
  }
  return (
    <div class="column transcript" data-testid="transcript-list">
      <div role="feed" aria-label="Chat messages">
        <div ref={viewport.listRef} data-testid="transcript-sizer">
          {viewport
            .segments(rowsOf(chat.branch))
            .map((segment, place) =>
              'row' in segment ? (
                <Row key={segment.row.id} chat={chat} message={segment.row.message} index={segment.index} />
              ) : (
                <div
                  key={place ? 'below' : 'above'}
                  data-testid="transcript-spacer"
                  style={`height: ${segment.height}px`}
                />
              ),
            )}
        </div>
      </div>
    </div>
  );
}
