// The remote backend: a stand-alone practice marketplace, behind a line that counts and delays its requests.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { atEnd, newFolder, root, shared } from './workspace.ts';

async function serve(folder: string) {
  const args = [path.join(root, 'out/main/server-cli.js'), '--port=0', `--data=${folder}`];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  atEnd(() => server.kill('SIGKILL'));
  const [line] = await once(server.stdout, 'data');
  return { url: String(line).trim(), stop: () => (server.kill(), once(server, 'exit')) };
}

export const seededData = shared(async () => {
  const folder = newFolder();
  await (await serve(folder)).stop();
  return folder;
});

export async function startMarket(grow?: (database: DatabaseSync) => void) {
  const folder = newFolder(await seededData());
  const database = new DatabaseSync(path.join(folder, 'marketplace.sqlite'), {
    enableForeignKeyConstraints: false,
  });
  database.exec('BEGIN');
  grow?.(database);
  database.exec('COMMIT');
  database.close();
  const server = await serve(folder);

  const line = { delayMs: 0, calls: [] as string[] };
  let [underWay, lastEnded] = [0, 0];
  const relay = http.createServer(async (request, response) => {
    const { method, url, headers } = request;
    line.calls.push(`${method} ${url}`);
    underWay++;
    response.on('close', () => ([underWay, lastEnded] = [underWay - 1, performance.now()]));
    if (line.delayMs > 0) await sleep(line.delayMs);
    const onward = http.request(server.url + url, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  return Object.assign(line, {
    url: `http://127.0.0.1:${relay.address().port}`,
    directUrl: server.url,
    /** Resolves once no request has been under way for this long. */
    async quietFor(milliseconds: number) {
      const from = performance.now();
      while (underWay > 0 || performance.now() - Math.max(from, lastEnded) < milliseconds) await sleep(20);
    },
  });
}

export type Market = Awaited<ReturnType<typeof startMarket>>;
