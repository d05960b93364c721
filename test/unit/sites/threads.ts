import { siteById } from '../../../src/sites/list';
import { parserOf } from '../../../src/sites/parsers';

export const parse = (site, bodies, through) => parserOf(siteById(site))(bodies, through);

/** A ChatGPT tree. Each message follows the one before it, unless it names a `parent`. */
export function chatgptTree(messages, envelope = {}) {
  const mapping = { root: { id: 'root', parent: null, children: [], message: null } };
  let last = 'root';
  messages.forEach(({ id, parent = last, role = 'assistant', name, text = '', ...rest }, index) => {
    last = id ?? `m${index}`;
    const content = { content_type: 'text', parts: [text] };
    const message = { id: last, author: { role, name }, recipient: 'all', content, ...rest };
    mapping[last] = { id: last, parent, children: [], message };
    mapping[parent]?.children.push(last);
  });
  return JSON.stringify({ title: 'Sample', current_node: last, mapping, ...envelope });
}

/** The same for Claude. */
export function claudeTree(messages, envelope = {}) {
  let last = '00000000-0000-4000-8000-000000000000';
  const chat_messages = messages.map(({ id, parent = last, sender = 'assistant', text, ...rest }, index) => {
    last = id ?? `m${index}`;
    const content = text === undefined ? [] : [{ type: 'text', text }];
    return { uuid: last, parent_message_uuid: parent, sender, index, text: '', content, ...rest };
  });
  return JSON.stringify({ name: 'Sample', current_leaf_message_uuid: last, chat_messages, ...envelope });
}

export const GEMINI_THREAD = '0123456789abcdef';

/** Exchange `number`, counted from 0, with one candidate for each of `replies`. */
export function geminiExchange(number, prompt, ...replies) {
  const thread = `c_${GEMINI_THREAD}`;
  const candidates = replies.map((text, draft) => [`rc_${number}_${draft}`, [text]]);
  const previous = number > 0 ? [thread, `r_${number - 1}`, `rc_${number - 1}_0`] : null;
  return [[thread, `r_${number}`], previous, [[prompt]], [candidates, null, null, candidates.at(-1)?.[0]]];
}

export const geminiPage = (exchanges, cursor = null) =>
  `)]}'\n\n9\n${JSON.stringify([['wrb.fr', 'hNvQHb', JSON.stringify([exchanges.toReversed(), cursor])]])}\n9\n[["e",4]]`;

export const textsOf = ({ turns }) => turns.map(({ text }) => text);

export const partsOf = ({ turns }, kind) =>
  turns.flatMap(({ parts }) => parts.filter((part) => part.kind === kind));
