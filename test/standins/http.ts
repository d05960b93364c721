import type { IncomingMessage, ServerResponse } from 'node:http';

export interface Call {
  request: IncomingMessage;
  response: ServerResponse;
  url: URL;
  /** The groups of the route's pattern. */
  params: string[];
}

/** A pattern for `METHOD /path`, and its handler. */
export type Route = [RegExp, (call: Call) => unknown];

export function respond(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body);
}

export function respondJson(response: ServerResponse, body: unknown, status = 200): void {
  respond(response, status, 'application/json', JSON.stringify(body));
}

/** Starts an event stream, and returns the function that writes one event. */
export function openEventStream(response: ServerResponse): (data: unknown, event?: string) => void {
  response.writeHead(200, { 'content-type': 'text/event-stream; charset=utf-8' }).flushHeaders();
  return (data, event) => {
    response.write(`${event ? `event: ${event}\n` : ''}data: ${JSON.stringify(data)}\n\n`);
  };
}
