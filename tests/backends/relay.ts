import { once } from 'node:events';
import http from 'node:http';

export type Fault = 'drop-before' | 'drop-after' | 'commit-late';

/** A line to a backend on loopback, which a test can cut, slow down and watch. */
export async function relayTo(target: string) {
  const faults = new Map<string, Fault>();
  const relay = {
    /** `down` breaks every connection. A number answers everything with that status. */
    state: 'up' as 'up' | 'down' | number,
    /** What reached the backend. */
    calls: [] as string[],
    /** Paths that end in this are answered with a 500. */
    refusing: '',
    /** Answers to paths with this in them wait in `held`. */
    holding: '',
    held: [] as (() => void)[],
    /** Requests that the client has given up on, and that reach the backend when called. */
    late: [] as (() => Promise<void>)[],
    failNext: (pathEnd: string, fault: Fault) => void faults.set(pathEnd, fault),
  };

  const server = http.createServer(async (request, response) => {
    const { method, headers, url = '' } = request;
    if (relay.state === 'down') return response.destroy();
    const body = Buffer.concat(await request.toArray().catch(() => []));
    if (relay.state !== 'up') return response.writeHead(relay.state).end();
    if (relay.refusing && url.endsWith(relay.refusing)) return response.writeHead(500).end();
    const [pathEnd = '', fault] = [...faults].find(([end]) => url.endsWith(end)) ?? [];
    faults.delete(pathEnd);

    async function forward() {
      relay.calls.push(`${method} ${url}`);
      const [answer] = await once(http.request(target + url, { method, headers }).end(body), 'response');
      const bytes = Buffer.concat(await answer.toArray());
      const pass = () => void response.writeHead(answer.statusCode, answer.headers).end(bytes);
      if (fault) response.destroy();
      else if (relay.holding && url.includes(relay.holding)) relay.held.push(pass);
      else pass();
    }
    if (fault === 'commit-late') relay.late.push(forward);
    if (fault && fault !== 'drop-after') response.destroy();
    else await forward().catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return Object.assign(relay, { url: `http://127.0.0.1:${server.address().port}` });
}
