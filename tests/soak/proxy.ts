// Stands between the client and the server on loopback, and spoils a seeded share of the requests.
import { once } from 'node:events';
import http, { type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { FAULTS, pass, PORTAL_PAGE, PORTAL_PATH, reply, type Answer, type Fault } from './faults';
import { Random } from './random';
import { count, type Tally } from './tally';

export interface Weather {
  faults: readonly Fault[];
  /** The shares of requests that meet a fault. */
  onWrites: number;
  onReads: number;
  /** The share of a write's faults after which the line stays down for the next two reads. */
  lingering: number;
}

const isWrite = ({ method, url }: IncomingMessage): boolean =>
  method !== 'GET' && !url?.includes('/wallet/history');

function forward(
  port: number | null,
  request: IncomingMessage,
  body: Buffer,
  isCut: boolean,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    if (port === null) return reject(new Error('The server is down.'));
    const { method, url: path, headers } = request;
    const onward = http.request({ host: '127.0.0.1', port, method, path, headers, agent: false });
    onward.on('error', reject).on('response', (answer) => {
      const headers = { ...answer.headers };
      for (const name of ['connection', 'content-length', 'transfer-encoding']) delete headers[name];
      buffer(answer).then((body) => resolve({ status: answer.statusCode!, headers, body }), reject);
    });
    if (!isCut) onward.end(body);
    else if (body.length === 0) onward.destroy();
    else onward.write(body.subarray(0, body.length >> 1), () => onward.destroy());
  });
}

export async function startProxy(seed: number, weather: Weather, serverPort: () => number | null) {
  const lane = (name: string, share: number) => {
    const random = new Random(seed, name);
    return { share, random, deal: random.dealer(weather.faults), met: {} as Tally };
  };
  const writes = lane('faults on writes', weather.onWrites);
  const reads = lane('faults on reads', weather.onReads);
  const details = new Random(seed, 'details of faults');
  let readsToDrop = 0;
  const inFlight = new Set<Promise<unknown>>();

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.url === PORTAL_PATH) return reply(response, PORTAL_PAGE);
    const clientGone = new Promise((resolve) => response.once('close', resolve));
    const body = await buffer(request);
    const { share, random, deal, met } = isWrite(request) ? writes : reads;
    let fault = proxy.isFaulty && random.chance(share) ? deal() : null;
    if (isWrite(request)) {
      readsToDrop = fault && random.chance(weather.lingering) ? 2 : 0;
    } else if (readsToDrop > 0) {
      readsToDrop--;
      fault = 'dropped before the server';
    }
    count(met, fault ?? 'none');
    await (fault ? FAULTS[fault] : pass)({
      response,
      random: details,
      clientGone,
      forward: (isCut = false) => forward(serverPort(), request, body, isCut),
    });
  }

  const server = http.createServer((request, response) => {
    const served = serve(request, response).catch(() => response.destroy());
    if (!isWrite(request)) return;
    proxy.writesSeen++;
    inFlight.add(served);
    void served.then(() => inFlight.delete(served));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const proxy = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    isFaulty: false,
    writesSeen: 0,
    met: { writes: writes.met, reads: reads.met },
    /** No write is held here or being answered, so none that was sent can still commit. */
    async drained(): Promise<void> {
      while (inFlight.size > 0) await Promise.all(inFlight);
    },
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await proxy.drained();
    },
  };
  return proxy;
}

export type FaultProxy = Awaited<ReturnType<typeof startProxy>>;
