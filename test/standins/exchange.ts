import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Options } from './contract';
import type { Refusal } from './protocol';
import type { Message, Thread } from './thread';

/** A message that the server has taken or refused, with the reply that is yet to be streamed. */
export interface Exchange {
  thread: Thread;
  reply: Message | null;
  text: string;
  refusal: Refusal | null;
}

const CHUNKS = 12;

/** Grows the stored reply as it hands out each chunk. A page that hangs up stops the reply. */
export async function streamReply(
  { reply, text, refusal }: Exchange,
  options: Options,
  response: ServerResponse,
  write: (chunk: string) => void,
): Promise<void> {
  if (reply?.state !== 'streaming') return;
  response.once('close', () => {
    if (reply.state === 'streaming') reply.state = 'stopped';
  });
  const characters = [...text];
  const size = Math.ceil(characters.length / CHUNKS);
  for (let index = 0; index * size < characters.length; index++) {
    const pause = index === 0 ? options.firstChunkDelayMs : options.chunkDelayMs;
    const halfway = index === Math.ceil(characters.length / size / 2);
    await sleep(pause + (halfway ? options.pauseMs : 0), undefined, { ref: false });
    if (reply.state !== 'streaming') return;
    const chunk = characters.slice(index * size, (index + 1) * size).join('');
    reply.text += chunk;
    write(chunk);
  }
  reply.state = refusal?.keeps === 'half-reply' ? 'stopped' : 'complete';
}
