import type { Refusal } from '../protocol';
import { liveBranch, type Message, type Round, roundsOf, type Thread } from '../thread';

export const GENERATE = '/_/BardChatUi/data/assistant.lamda.BardFrontendService/StreamGenerate';
export const BATCH = '/_/BardChatUi/data/batchexecute';
export const ENVELOPE_START = ")]}'\n\n";
export const MODELS = ['3.5 Flash', '3 Pro'] as const;

export const hexId = (uuid: string): string => uuid.replaceAll('-', '').slice(-16);

/** An array with `values` at their positions and null elsewhere. */
function slots(values: Record<number, unknown>): unknown[] {
  return Array.from(
    { length: Math.max(...Object.keys(values).map(Number)) + 1 },
    (_, slot) => values[slot] ?? null,
  );
}

export function frame(row: unknown[]): string {
  const line = JSON.stringify([row]);
  return `${line.length + 2}\n${line}\n`;
}

export const payloadFrame = (rpc: string | null, payload: unknown): string =>
  frame(['wrb.fr', rpc, JSON.stringify(payload), null, null, null, 'generic']);

export const candidate = ({ id, text, state, thinking }: Message): unknown[] =>
  slots({
    0: `rc_${hexId(id)}`,
    1: [text],
    8: [state === 'complete' ? 2 : 1],
    12: slots({ 6: state === 'streaming' ? [1] : [0] }),
    37: thinking && [[thinking]],
  });

function turn(thread: Thread, round: Round, previous: Round | undefined, index: number): unknown[] {
  const ids = ({ id }: Round) => [`c_${thread.id}`, `r_${hexId(id)}`];
  const chosen = ({ replies }: Round) => (replies[0] ? `rc_${hexId(replies[0].id)}` : null);
  const files = round.prompt?.attachments?.map(({ name }) => [
    null,
    1,
    name,
    'https://lh3.googleusercontent.com/file',
  ]);
  return [
    ids(round),
    previous ? [...ids(previous), chosen(previous)] : null,
    [files?.length ? slots({ 0: round.prompt?.text, 4: [files] }) : [round.prompt?.text ?? ''], 2, null, 1],
    slots({ 0: round.replies.map(candidate), 3: chosen(round), 21: round.replies[0]?.model ?? thread.model }),
    // A later turn can bear an earlier time.
    [1_792_000_000 + index * 60 - (index % 2) * 90, 0],
  ];
}

/** One page of exchanges, newest first, with the cursor of the next. */
export function pageOf(thread: Thread, size: number, cursor: string | null): unknown[] {
  const rounds = roundsOf(liveBranch(thread));
  const end = cursor ? Number.parseInt(atob(cursor), 10) : rounds.length;
  const start = Math.max(0, end - size);
  const turns = rounds
    .slice(start, end)
    .map((round, at) => turn(thread, round, rounds[start + at - 1], start + at));
  return [turns.reverse(), start > 0 ? btoa(`${start}`.padEnd(225, '~')) : null, null, []];
}

const failure = (code: number, en: string, de: string): Refusal => ({
  status: 200,
  body: slots({ 0: 'wrb.fr', 5: [8, null, [['BardErrorInfo', [code]]]] }),
  notice: { en, de },
  keeps: 'nothing',
});

// The wording is our own. No source shows a refusal for length, so there is none.
const REFUSALS = {
  usage: failure(
    1037,
    'You have reached your limit for this model.',
    'Du hast dein Limit für dieses Modell erreicht.',
  ),
  other: failure(1013, 'Something went wrong.', 'Etwas ist schiefgelaufen.'),
};

export type RefusalName = keyof typeof REFUSALS;

export const refusalNamed = (name: string): Refusal | undefined => REFUSALS[name as RefusalName];
