import { EventSourceParserStream } from 'eventsource-parser/stream';

/** The JSON of each event in a stream. */
export async function* eventsOf<Frame>(response: Response): AsyncIterable<Frame> {
  const events = response.body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
  for await (const { data } of events ?? []) if (data !== '[DONE]') yield JSON.parse(data);
}
