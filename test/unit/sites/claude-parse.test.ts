import { describe, expect, test } from 'vitest';
import { claudeTree, parse, partsOf, textsOf } from './threads';

const ask = (text, rest) => ({ sender: 'human', text, ...rest });
const read = (messages, envelope, through) => parse('claude', [claudeTree(messages, envelope)], through);
let calls = 0;
function tool(name, input, is_error = false) {
  const id = `call${calls++}`;
  return [
    { type: 'tool_use', id, name, input, display_content: input },
    { type: 'tool_result', tool_use_id: id, name, is_error, content: [] },
  ];
}

describe('branches', () => {
  const forked = [
    ask('q', { id: 'q' }),
    { id: 'a', text: 'first' },
    { id: 'b', parent: 'q', text: 'second' },
  ];

  test.each([
    [undefined, 'second', ['b', 'q-hub-reply']],
    ['q-hub-reply', 'second', ['b', 'q-hub-reply']],
    ['q-first-reply', 'first', ['a', 'q-hub-reply', 'q-first-reply']],
    ['a', 'first', ['a', 'q-hub-reply', 'q-first-reply']],
  ])('through %s', (through, text, ids) => {
    expect(read(forked, {}, through).turns[1]).toMatchObject({ text, ids });
  });
});

test('reasoning and unknown blocks are left out; tools are parts', () => {
  const content = [
    { type: 'thinking', thinking: 'hm' },
    { type: 'text', text: 'Looking.' },
    { type: 'tool_use', name: 'web_search', input: { query: 'tides' } },
    { type: 'tool_result', name: 'web_search', content: [{ type: 'knowledge', title: 'Tides' }] },
    { type: 'hologram' },
    7,
    { type: 'text', text: 'At six.' },
  ];
  const thread = read([ask('when?'), { content }]);
  expect(textsOf(thread)).toEqual(['when?', 'Looking.\n\nAt six.']);
  expect(partsOf(thread, 'tool').map(({ text }) => text)).toEqual(['{"query":"tides"}', 'Tides']);
  expect(thread.unseen).toEqual(['web search results']);
});

describe('artifacts end in their final state', () => {
  const inline = (text) => [
    {
      type: 'text',
      text: `<antThinking>hm</antThinking><antArtifact identifier="d" title="d.py">\n${text}\n</antArtifact>`,
    },
  ];
  const path = '/home/d.py';

  test.each([
    ['inline', inline('a a'), inline('$& a')],
    [
      'the artifacts tool',
      tool('artifacts', { command: 'create', id: 'd', title: 'd.py', content: 'a a' }),
      tool('artifacts', { command: 'update', id: 'd', old_str: 'a', new_str: '$&' }),
    ],
    [
      'sandbox files',
      tool('create_file', { path, file_text: 'a a' }),
      [
        ...tool('str_replace', { path, old_str: 'a', new_str: '$&' }),
        ...tool('create_file', { path, file_text: 'no' }, true),
      ],
    ],
    [
      'merged tools',
      tool('Write', { file_path: path, content: 'b a' }),
      tool('Edit', { file_path: path, old_string: 'b', new_string: '$&', replace_all: true }),
    ],
  ])('%s', (_, written, changed) => {
    const thread = read([ask('write'), { content: written }, ask('change'), { content: changed }]);
    expect(textsOf(thread)).toEqual(['write', '', 'change', '']);
    expect(partsOf(thread, 'artifact')).toMatchObject([{ name: 'd.py', text: '$& a' }]);
    expect(thread.turns[3].parts.at(-1).kind).toBe('artifact');
    expect(thread.turns[1].parts).toMatchObject([{ kind: 'artifact-edit' }]);
  });

  test.each([
    ['sed -i s/a/b/ d.py', 'd.py (may lack later edits)'],
    ['python d.py 2>&1', 'd.py'],
  ])('after the command %s', (command, name) => {
    const content = [...tool('Write', { file_path: path, content: 'a' }), ...tool('Bash', { command })];
    expect(partsOf(read([ask('q'), { content }]), 'artifact')[0].name).toBe(name);
  });

  test('edits that double the text stop at a sane size', () => {
    const double = () =>
      tool('Edit', { file_path: path, old_string: 'a', new_string: 'aa', replace_all: true });
    const content = [
      ...tool('Write', { file_path: path, content: 'a' }),
      ...Array.from({ length: 40 }, double).flat(),
    ];
    expect(partsOf(read([ask('q'), { content }]), 'artifact')[0].text.length).toBe(2 ** 21);
  });
});

describe('files', () => {
  const image = { file_uuid: 'i', file_kind: 'image', file_name: 'i.png' };
  const prompt = ask(undefined, {
    attachments: [
      { extracted_content: 'short' },
      { file_name: 'log', extracted_content: 'x'.repeat(100_000) },
    ],
    files: [
      image,
      { file_uuid: 'p', file_kind: 'document', document_asset: { page_count: 2, token_count: 3140 } },
    ],
    files_v2: [image, { file_uuid: 'b', file_kind: 'blob' }],
  });
  const heldOut = (envelope) =>
    read([prompt], envelope).turns[0].parts.map((part) => part.outOfContext ?? false);

  test('a paste-only turn keeps its text, and a file listed twice counts once', () => {
    expect(read([prompt]).turns[0].parts).toMatchObject([
      { name: '', text: 'short' },
      { name: 'log' },
      { kind: 'image' },
      { pages: 2, tokens: 3140 },
      { kind: 'file' },
    ]);
  });

  test('an upgraded chat holds less of them', () => {
    expect(heldOut({})).toEqual([false, false, false, false, true]);
    expect(heldOut({ workspace_upgraded: true })).toEqual([false, true, false, true, true]);
  });
});

describe("the site's own compaction", () => {
  const summarised = (text, rest) => ({ text: 'a', compaction_summary: [{ type: 'text', text }], ...rest });

  test('the last legacy summary on the live branch counts', () => {
    const messages = [
      ask('1'),
      summarised('one'),
      ask('2'),
      summarised('two'),
      ask('3', { id: 'q' }),
      summarised('dead'),
    ];
    expect(read([...messages, { parent: 'q', text: 'live' }]).compacted).toEqual({
      turns: 4,
      summary: 'two',
    });
  });

  test('a merged divider is a boundary and no turn', () => {
    const thread = read([ask('1'), { text: 'a' }, {}, ask('2'), { text: 'b' }]);
    expect(textsOf(thread)).toEqual(['1', 'a', '2', 'b']);
    expect(thread).toMatchObject({ compacted: { turns: 2, summary: '' }, traits: { merged: true } });
  });

  test('the same empty message under a prompt is a refusal', () => {
    expect(read([ask('1'), { text: 'a' }, ask('2'), {}]).compacted).toBeNull();
  });
});
