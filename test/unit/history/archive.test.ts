import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readArchive, splitIntoFiles, writeArchive } from '../../../src/history/archive';

const EXPORT = readFileSync(new URL('../../fixtures/v1/export.json', import.meta.url), 'utf8');
const read = (content: string | Buffer) => readArchive(new Blob([content]));

function edited(edit): string {
  const archive = JSON.parse(EXPORT);
  edit(archive, archive.handoffs[1]);
  return JSON.stringify(archive);
}

it.each([
  ['as it is', EXPORT],
  ['with a byte-order mark', `\ufeff${EXPORT}`],
  ['with CRLF', EXPORT.replaceAll('\n', '\r\n')],
  ['with CR', EXPORT.replaceAll('\n', '\r')],
  ['with tabs', JSON.stringify(JSON.parse(EXPORT), null, '\t')],
  [
    'with escapes',
    EXPORT.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  ],
])('a version 1 export %s is written back without loss', async (_name, text) => {
  expect(JSON.parse(await writeArchive(await read(text)).text())).toEqual(JSON.parse(EXPORT));
});

it('an empty history is an export too', async () => {
  expect(await readArchive(writeArchive([]))).toEqual([]);
});

it('a transcript that the disk has lost does not spoil the export', async () => {
  const [, full] = await read(EXPORT);
  const [{ entry }] = await readArchive(writeArchive([{ ...full, transcript: undefined }]));
  expect(entry.transcript).toBe('unsaved');
});

it('a history too large for one import is exported as several files', () => {
  const entries = [100, 100, 100, 300, 1].map((size) => ({
    entry: { seedBytes: 9, transcriptBytes: size * 1e6 },
  }));
  expect(splitIntoFiles(entries).map((file) => file.length)).toEqual([2, 1, 1, 1]);
});

it.each([
  [' \n', 'The file is empty.'],
  ['# A chat', 'it is not JSON'],
  ['[{"title":"A chat"}]', 'JSON, but not a Carryover export'],
  ['null', 'JSON, but not a Carryover export'],
  [Buffer.from(`\ufeff${EXPORT}`, 'utf16le'), 'not UTF-8'],
  [Buffer.from(EXPORT, 'utf16le'), 'not UTF-8'],
  [Buffer.from(EXPORT, 'latin1'), 'not UTF-8'],
  [edited((archive) => Object.assign(archive, { version: 2 })), 'version 2, from a newer Carryover'],
  [edited((_, handoff) => (handoff.usedAt /= 1000)), 'usedAt. 1780401600 is not a time in milliseconds'],
  [edited((_, handoff) => (handoff.createdAt *= 1000)), 'not a time in milliseconds'],
  [edited((_, handoff) => (handoff.site = 'other')), 'The site "other" is unknown'],
  [edited((archive) => delete archive.handoffs), '“handoffs”. It is missing'],
  [edited((archive) => (archive.version = '1')), '“version”. Invalid type: Expected 1 but received "1"'],
  [edited((_, handoff) => delete handoff.seed), 'hand-off 2, seed. It is missing'],
  [edited((_, handoff) => Object.assign(handoff, { createdAt: 1e20 })), 'hand-off 2, createdAt'],
  [
    edited((_, handoff) => Object.assign(handoff.transcript[1], { role: 'x' })),
    'hand-off 2, transcript.1.role',
  ],
  [
    edited((_, handoff) => Object.assign(handoff.to, { url: 'javascript:alert(1)' })),
    'hand-off 2, to. Its address',
  ],
  [
    edited((_, handoff) => Object.assign(handoff.from, { url: 'https://chatgpt.com.example/' })),
    'Its address',
  ],
  [edited((archive, handoff) => archive.handoffs.push(handoff)), 'hand-off 5 repeats an id'],
])('bad file %# is refused with its cause', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

it('a file cut off anywhere says so, even inside a character', async () => {
  const bytes = Buffer.from(EXPORT.trimEnd());
  for (let length = 40; length < bytes.length; length++) {
    await expect(read(bytes.subarray(0, length))).rejects.toThrow('cut off');
  }
});

it('a file over the limit is refused unread', async () => {
  await expect(readArchive({ size: 500_000_001 })).rejects.toThrow('over 500 MB');
});
