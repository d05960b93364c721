import type { Refusal } from '../protocol';

export const errorBody = (type: string, message: string, code?: string) => ({
  type: 'error',
  error: { type, message, details: { error_code: code } },
  request_id: 'req_stand_in',
});

const failure = (status: number, body: unknown, en: string, de: string): Refusal => ({
  status,
  body,
  notice: { en, de },
  keeps: 'nothing',
});

const inStream = (keeps: Refusal['keeps'], en: string, de: string): Refusal => ({
  status: 200,
  body: null,
  notice: { en, de },
  keeps,
});

const limit = (representativeClaim: string, resetsAt: number | null) =>
  JSON.stringify({
    type: 'exceeded_limit',
    resetsAt,
    remaining: 0,
    perModelLimit: false,
    representativeClaim,
  });

// The German is our own: no source gives the site's.
const REFUSALS = {
  'message-too-long': failure(
    413,
    errorBody('invalid_request_error', 'Request exceeds the length limit'),
    'Your message will exceed the length limit for this chat. Try shortening your message or starting a new conversation.',
    'Deine Nachricht überschreitet das Längenlimit für diesen Chat. Kürze sie oder beginne eine neue Unterhaltung.',
  ),
  'files-too-long': failure(
    413,
    errorBody('invalid_request_error', 'Request exceeds the length limit'),
    'Your message will exceed the length limit for this chat. Try attaching fewer or smaller files or starting a new conversation.',
    'Deine Nachricht überschreitet das Längenlimit für diesen Chat. Hänge weniger oder kleinere Dateien an.',
  ),
  'thread-full': failure(
    400,
    errorBody('invalid_request_error', 'prompt is too long'),
    'This conversation is too long to continue. Start a new chat.',
    'Diese Unterhaltung ist zu lang, um fortgesetzt zu werden. Starte einen neuen Chat.',
  ),
  'session-too-long': inStream(
    'empty-reply',
    'Paused: This session is too long for this model',
    'Pausiert: Diese Sitzung ist zu lang für dieses Modell',
  ),
  declined: inStream(
    'empty-reply',
    'Paused: This request cannot be answered',
    'Pausiert: Diese Anfrage kann nicht beantwortet werden',
  ),
  'too-many-images': failure(
    400,
    errorBody('invalid_request_error', 'Too many images', 'exceeded_max_image_limit_per_chat'),
    'Your message will exceed the maximum image count for this chat.',
    'Deine Nachricht überschreitet die maximale Anzahl an Bildern für diesen Chat.',
  ),
  interrupted: inStream(
    'half-reply',
    "Claude's response was interrupted. This can be caused by network problems or exceeding the maximum conversation length.",
    'Claudes Antwort wurde unterbrochen. Ursache können Netzwerkprobleme oder die maximale Gesprächslänge sein.',
  ),
  'reply-too-long': inStream(
    'whole-reply',
    'This response paused because Claude reached its max length for a message.',
    'Diese Antwort wurde pausiert, weil Claude die maximale Länge einer Nachricht erreicht hat.',
  ),
  usage: failure(
    429,
    errorBody('rate_limit_error', limit('five_hour', 1_900_000_000)),
    "You've hit your limit for Claude messages. Limits will reset at 4:30 PM.",
    'Du hast dein Limit für Claude-Nachrichten erreicht. Es wird um 16:30 zurückgesetzt.',
  ),
  concurrent: failure(
    429,
    errorBody('rate_limit_error', limit('concurrents', null), 'concurrent_limit_reached'),
    'Looks like you have too many chats going. Please close a tab to continue.',
    'Du hast zu viele Chats gleichzeitig geöffnet. Bitte schließe einen Tab.',
  ),
  overloaded: failure(
    529,
    errorBody('overloaded_error', 'Overloaded'),
    'Due to unexpected capacity constraints, Claude is unable to respond to your message. Please try again soon.',
    'Wegen unerwarteter Kapazitätsengpässe kann Claude nicht antworten. Bitte versuche es bald erneut.',
  ),
};

export type RefusalName = keyof typeof REFUSALS;

/** The merged back end has one way to refuse for length, whatever is too long. */
export function refusalOn(backEnd: 'merged' | 'legacy', name: string): Refusal | undefined {
  const forLength = name === 'thread-full' || name === 'message-too-long';
  return REFUSALS[backEnd === 'merged' && forLength ? 'session-too-long' : (name as RefusalName)];
}
