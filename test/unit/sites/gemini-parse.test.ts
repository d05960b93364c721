import { expect, test } from 'vitest';
import { geminiExchange, geminiPage, parse, textsOf } from './threads';

const older = geminiPage([geminiExchange(0, 'one', 'kept', 'dropped')]);
const newer = geminiPage([geminiExchange(1, 'two', 'draft', 'default')], 'cursor');

test('pages join oldest first, along the drafts that were answered', () => {
  expect(textsOf(parse('gemini', [newer, older]))).toEqual(['one', 'kept', 'two', 'default']);
  expect(textsOf(parse('gemini', [newer, older], 'rc_1_0')).at(-1)).toBe('draft');
});

test.each([[newer], [geminiPage([geminiExchange(1, 'two', 'a')])]])('a fragment is refused', (body) => {
  expect(() => parse('gemini', [body])).toThrow('earlier turns are missing');
});

test('stand-ins for media and citations go; attachments are parts', () => {
  const reply = '[cite_start]Here. [cite: 1, 2]\nhttp://googleusercontent.com/image_generation_content/0';
  const exchange = geminiExchange(0, 'draw', reply);
  exchange[2][0].push([[[null, 1, 'plan.pdf', 'https://lh3.googleusercontent.com/x']]]);
  expect(parse('gemini', [geminiPage([exchange])]).turns).toMatchObject([
    { parts: [{ kind: 'file', name: 'plan.pdf' }] },
    { text: 'Here.', parts: [{ kind: 'image' }] },
  ]);
});
