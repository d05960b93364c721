import type { Endpoint } from '../../store/endpoint';
import { errorIn, failure, isPassing } from './failure';

/** A 503 is llama.cpp loading its model or Ollama's queue being full, so it is given two minutes. */
const RETRIES = { unavailable: 7, other: 2 };
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 120_000;

/** `Retry-After` is a number of seconds, or a date. */
function waitAskedBy({ headers }: Response): number | undefined {
  const value = headers.get('retry-after') ?? '';
  const ms = /^\d+(\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  const over = AbortSignal.any([signal, AbortSignal.timeout(Math.ceil(ms))]);
  return new Promise((resolve) =>
    over.aborted ? resolve() : over.addEventListener('abort', () => resolve()),
  );
}

export interface Call {
  signal: AbortSignal;
  onActivity(words: string): void;
}

async function send({ address, key }: Endpoint, path: string, body: unknown, call: Call): Promise<Response> {
  const response = await fetch(`${address}/${path}`, {
    ...(body !== undefined && { method: 'POST', body: JSON.stringify(body) }),
    headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
    credentials: 'omit',
    cache: 'no-store',
    // Following one would take the chat and the key to an address that the user never entered.
    redirect: 'manual',
    signal: call.signal,
  }).catch((cause: unknown) => {
    throw new Error(`Nothing answered at ${address}. Check the address, and that the server is running.`, {
      cause,
    });
  });
  if (response.type === 'opaqueredirect' || (response.status >= 300 && response.status < 400)) {
    throw new Error('That address leads on to another. Enter the final one in the settings.');
  }
  return response;
}

/** A successful answer, after waiting out the failures that pass. With no `body`, it is a GET. */
export async function request(
  endpoint: Endpoint,
  path: string,
  body: unknown,
  call: Call,
): Promise<Response> {
  for (let retries = 0; ; retries++) {
    const response = await send(endpoint, path, body, call);
    if (response.ok) return response;
    const { status } = response;
    const error = errorIn(await response.text());
    const wait = waitAskedBy(response) ?? FIRST_WAIT_MS * 2 ** retries;
    const isSpent = retries >= RETRIES[status === 503 ? 'unavailable' : 'other'] || wait > LONGEST_WAIT_MS;
    if (isSpent || !isPassing(status, error)) throw failure(status, error, endpoint.key);
    call.onActivity(
      `The server is not ready (error ${status}). Trying again in ${Math.ceil(wait / 1000)} s.`,
    );
    await pause(wait, call.signal);
    call.signal.throwIfAborted();
  }
}
