import { expect, it } from 'vitest';
import { foreignText, textAbove } from '../../../src/tab/composer/composing';

const seed = '[Carryover seed v1]\n[User]\nHello\n[End of Carryover seed]\n';
const earlier = seed.replace('Hello', 'Earlier');

it.each([
  ['nothing in an empty composer', '', 'ok', ''],
  ['nothing in the seed and its message', `${seed}\nok`, 'ok', ''],
  ['nothing in a copy of the message', 'ok', 'ok', ''],
  ['a draft that holds the message', `a book\n${seed}\nok`, 'ok', 'a book'],
  ['a draft that begins like the message', 'okay then', 'ok', 'okay then'],
  ['a draft under the message', `${seed}\nok\nlater`, 'ok', 'later'],
  ['a draft with its indentation', `\n    indented\n${seed}`, '', '    indented'],
  ['a draft with an open fence, above a message with one', `\`\`\`\n${seed}\n\`\`\`js`, '```js', '```'],
  ['the question under an earlier seed', `${earlier}\nWhat next?`, '', 'What next?'],
])('foreignText finds %s', (_name, content, message, expected) => {
  expect(foreignText(content, { seed, message })).toBe(expected);
});

it('finds the draft above a seed that an editor has flattened', () => {
  expect(textAbove(`\nA draft ${seed.replaceAll('\n', ' ')}`)).toBe('A draft');
});
