// @vitest-environment happy-dom
import { describe, expect, test } from 'vitest';
import { limitNamedBy } from '../../../src/sites/common/page/wording';
import { open } from './page';
import { claudePage, claudePrompt, claudeReply, claudeRow, ID, shellExchange, shellPage } from './samples';

const FULL = 'You have reached the maximum length for this conversation.';
const alert = (text, attributes = '') => `<div role="alert" ${attributes}>${text}</div>`;

test.each([
  [FULL, 'thread-full'],
  ['Your message will exceed the length limit for this chat.', 'thread-full'],
  ['Paused: This session is too long', 'thread-full'],
  ['Cette conversation est trop longue.', 'thread-full'],
  ['Has alcanzado la longitud máxima de esta conversación.', 'thread-full'],
  ['この会話は長すぎます。', 'thread-full'],
  ['Your message was too long, please reload the conversation.', 'message-too-long'],
  ['Die Nachricht war zu lang.', 'message-too-long'],
  ['你提交的消息过长，请重新加载对话。', 'message-too-long'],
  ["You've hit your limit for today. Start a new chat to use another model.", 'usage'],
  ['The response stopped at the max length for a message.', 'other'],
  ['Die Antwort hat die maximale Länge einer Nachricht erreicht.', 'other'],
  ['This may be the network, or the maximum length of the conversation.', 'other'],
  ['Your message is taking too long.', 'other'],
  ['Something went wrong', null],
])('%s', (notice, kind) => expect(limitNamedBy(notice)).toBe(kind));

describe('ChatGPT', () => {
  const round = (after) => shellExchange('u', 'a', 'b', after);

  test.each([
    ['a full thread', round(alert(FULL)), 200, 'thread-full'],
    ['a 413 in any language', round(alert('???')), 413, 'message-too-long'],
    ['a notice in place of the thread', alert('The message was too long.'), null, 'message-too-long'],
    ['a link to a new chat in any language', round(alert('??? <a href="/">?</a>')), 200, 'thread-full'],
    ['a 429, whatever it says', round(alert(FULL)), 429, 'usage'],
    ['an overload', round(alert(FULL)), 503, 'other'],
    ['an unknown error', round(alert('???')), 200, 'other'],
    ['an old notice', round(alert(FULL)) + round(), 200, undefined],
    ['an announcement', round(alert(FULL, 'class="sr-only"')), 200, undefined],
    ['a clipped announcement', round(alert(FULL, 'style="width: 1px"')), 200, undefined],
    ['a hidden alert', round(alert(FULL, 'hidden')), 200, undefined],
    ['a reply that quotes one', shellExchange('u', FULL, FULL), 200, undefined],
  ])('%s', (_, thread, status, kind) => {
    expect(open(`https://chatgpt.com/c/${ID}`, shellPage(thread)).refusal(status)?.kind).toBe(kind);
  });
});

describe('Claude', () => {
  const rows = (reply) => [claudeRow(0, 'human', claudePrompt('a')), claudeRow(1, 'assistant', reply)];
  const empty = (notice) => `<div data-cds="AssistantMessage"></div><div>${notice}</div>`;

  test.each([
    ['a notice above the composer', claudePage(rows(claudeReply('b')), FULL), 400, 'thread-full'],
    ['a 413 in any language', claudePage(rows(claudeReply('b')), '???'), 413, 'thread-full'],
    [
      'an empty reply that is too long',
      claudePage(rows(empty('This session is too long'))),
      200,
      'thread-full',
    ],
    ['an ordinary refusal', claudePage(rows(empty('Paused: not allowed'))), 200, undefined],
    ['an overload', claudePage(rows(claudeReply('b')), '???'), 529, 'other'],
    ['harmless news', claudePage(rows(claudeReply('b')), 'A new model is out'), 200, undefined],
    ['a reply that quotes one', claudePage(rows(claudeReply(FULL))), 200, undefined],
  ])('%s', (_, html, status, kind) => {
    expect(open(`https://claude.ai/chat/${ID}`, html).refusal(status)?.kind).toBe(kind);
  });
});
