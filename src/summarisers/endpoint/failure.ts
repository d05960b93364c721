import * as v from 'valibot';

const LONGEST_QUOTE = 300;

/** OpenAI and llama.cpp send an object, and LM Studio sometimes a bare string. */
export const ServerError = v.union([
  v.pipe(
    v.string(),
    v.transform((message) => ({ message, type: null, n_ctx: null })),
  ),
  v.object({ message: v.nullish(v.string()), type: v.nullish(v.string()), n_ctx: v.nullish(v.number()) }),
]);

export type ServerError = v.InferOutput<typeof ServerError>;

const ErrorBody = v.pipe(v.string(), v.parseJson(), v.object({ error: ServerError }));

export function errorIn(body: string): ServerError {
  const parsed = v.safeParse(ErrorBody, body);
  return parsed.success ? parsed.output.error : { message: body.trimStart().startsWith('<') ? '' : body };
}

const isOverflow = ({ type, message }: ServerError): boolean =>
  type === 'exceed_context_size_error' || /context (length|size|window)/i.test(message ?? '');

/** Whether the same request may succeed later. llama.cpp has answered an overflow with a 500. */
export const isPassing = (status: number, error: ServerError): boolean =>
  (status === 408 || status === 429 || status >= 500) &&
  !isOverflow(error) &&
  error.type !== 'insufficient_quota';

function causeOf(status: number, error: ServerError): string {
  if (isOverflow(error)) {
    const size = error.n_ctx ? `to ${error.n_ctx}` : 'in the settings';
    return `The model's context is too small for the message. Lower the context size ${size}, or load the model with a larger one.`;
  }
  // Ollama turns away an origin that it does not know with a 403 and no body.
  if (status === 403 && !error.message) {
    return `The server refused Carryover. If it is Ollama, restart it with OLLAMA_ORIGINS=${location.origin}`;
  }
  if (status === 401 || status === 403) return 'The server did not accept the key, or needs one.';
  if (status === 404) return 'The server does not know that model, or that address.';
  if (status === 429) return 'The server is limiting requests, or the quota is used up.';
  if (status === 503) return 'The server is busy, or still loading the model.';
  return status === 200 ? 'The server reported an error.' : `The server answered with error ${status}.`;
}

/** Servers repeat a key that they reject, so it is taken out of their words. */
export function failure(status: number, error: ServerError, key: string): Error {
  const said = (key ? error.message?.replaceAll(key, '…') : error.message)?.trim().slice(0, LONGEST_QUOTE);
  return new Error(causeOf(status, error) + (said ? ` It said: “${said}”` : ''));
}
