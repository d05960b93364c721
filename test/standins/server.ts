import { createHash, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:https';
import type { AddressInfo } from 'node:net';
import { generate } from 'selfsigned';
import { ChatGpt } from './chatgpt/server';
import { Claude } from './claude/server';
import { Gemini } from './gemini/server';
import { PAGE_HEADER } from './protocol';

export interface LoggedRequest {
  method: string;
  host: string;
  /** With its query. */
  path: string;
  /** Whether the stand-in's own script made it. Loading the page and its files does not count. */
  byPage: boolean;
}

export interface StandIns {
  chatgpt: ChatGpt;
  claude: Claude;
  gemini: Gemini;
  requests: LoggedRequest[];
  hosts: string[];
  port: number;
  /** The certificate's key hash, for `--ignore-certificate-errors-spki-list`. */
  spki: string;
  server: Server;
  reset(): void;
  close(): Promise<void>;
}

function certificateFor(hosts: string[]) {
  return generate([{ name: 'commonName', value: 'Carryover stand-ins' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: hosts.map((value) => ({ type: 2, value })) }],
  });
}

/** Serves the chat sites under their real origins, on a loopback port. */
export async function startStandIns(): Promise<StandIns> {
  const named = { chatgpt: new ChatGpt(), claude: new Claude(), gemini: new Gemini() };
  const sites = Object.values(named);
  const hosts = sites.map((site) => site.host);
  const [{ cert, private: key }] = await Promise.all([
    certificateFor(hosts),
    ...sites.map((site) => site.prepare()),
  ]);
  const requests: LoggedRequest[] = [];

  const server = createServer({ cert, key }, (request, response) => {
    const { method = '', url: path = '', headers } = request;
    requests.push({ method, host: headers.host ?? '', path, byPage: PAGE_HEADER in headers });
    const site = sites.find(({ host }) => host === headers.host);
    if (!site) return void response.writeHead(421).end();
    site.handle(request, response).catch((error) => {
      if (!request.socket.destroyed) console.error(`${site.host} failed on ${method} ${path}`, error);
      response.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const publicKey = new X509Certificate(cert).publicKey.export({ type: 'spki', format: 'der' });
  return {
    ...named,
    requests,
    hosts,
    port: (server.address() as AddressInfo).port,
    spki: createHash('sha256').update(publicKey).digest('base64'),
    server,
    reset() {
      requests.length = 0;
      for (const site of sites) site.reset();
    },
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
