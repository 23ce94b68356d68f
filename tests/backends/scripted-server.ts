// A loopback HTTP server that answers as its handler says, and remembers what it was asked.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingHttpHeaders, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Recorded {
  method: string;
  /** The path and query exactly as they came. */
  target: string;
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export interface Reply {
  status?: number;
  headers?: OutgoingHttpHeaders;
  json?: unknown;
  body?: string | Uint8Array;
}

/** `drop` cuts the connection. `hang` leaves it open, with whatever the handler wrote itself. */
export type Action = Reply | 'drop' | 'hang';
export type Handler = (request: Recorded, response: ServerResponse) => Action | Promise<Action>;

export interface ScriptedServer {
  url: string;
  requests: Recorded[];
  close(): Promise<void>;
}

function perform(action: Action, response: ServerResponse): void {
  if (action === 'hang') return;
  if (action === 'drop') {
    response.destroy();
    return;
  }
  const isJson = action.json !== undefined;
  response.writeHead(action.status ?? 200, {
    'content-type': isJson ? 'application/json' : 'text/html; charset=UTF-8',
    ...action.headers,
  });
  response.end(isJson ? JSON.stringify(action.json) : action.body);
}

export async function startScriptedServer(handler: Handler): Promise<ScriptedServer> {
  const requests: Recorded[] = [];
  const server = createServer((incoming, response) => {
    // A test's app may run on a clock of its own, so only a handler tells the time.
    response.sendDate = false;
    const chunks: Buffer[] = [];
    incoming.on('data', (chunk) => chunks.push(chunk));
    incoming.on('end', async () => {
      const { method = 'GET', url: target = '/', headers } = incoming;
      const { pathname: path, searchParams: query } = new URL(`http://127.0.0.1${target}`);
      const request = { method, target, path, query, headers, body: Buffer.concat(chunks) };
      requests.push(request);
      perform(await handler(request, response), response);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
