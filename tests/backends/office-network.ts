// A managed network on loopback: a private certificate authority, HTTPS in front of a backend, and a proxy.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import net, { type AddressInfo, type Socket } from 'node:net';
import path from 'node:path';
import tls from 'node:tls';
import { createProxy } from 'proxy';

export function createAuthority(folder: string) {
  const openssl = (args: string) => execFileSync('openssl', args.split(' '), { cwd: folder, stdio: 'pipe' });
  const read = (name: string) => readFileSync(path.join(folder, name), 'utf8');
  const newKey = (name: string) => openssl(`ecparam -name prime256v1 -genkey -noout -out ${name}.key`);
  const configure = (host: string) => {
    writeFileSync(path.join(folder, 'index.txt'), '');
    writeFileSync(
      path.join(folder, 'ca.cnf'),
      `[req]\ndistinguished_name=any\n[any]\ncommonName=supplied\n[root]\nbasicConstraints=critical,CA:true\n` +
        `[ca]\ndefault_ca=own\n[own]\ndatabase=index.txt\nserial=serial\nnew_certs_dir=.\ndefault_md=sha256\npolicy=any\n` +
        `[leaf]\nsubjectAltName=DNS:${host}\n`,
    );
  };
  configure('localhost');
  newKey('ca');
  openssl('req -config ca.cnf -x509 -new -key ca.key -subj /CN=CA-Uji -extensions root -days 30 -out ca.pem');
  return {
    file: path.join(folder, 'ca.pem'),
    pem: read('ca.pem'),
    issue({ host = 'localhost', validity = '-days 30' } = {}) {
      configure(host);
      newKey('leaf');
      openssl(`req -config ca.cnf -new -key leaf.key -subj /CN=${host} -out leaf.csr`);
      openssl(
        `ca -config ca.cnf -batch -notext -create_serial -cert ca.pem -keyfile ca.key -extensions leaf ${validity} -in leaf.csr -out leaf.pem`,
      );
      return { key: read('leaf.key'), cert: read('leaf.pem') };
    },
  };
}

async function listen(server: net.Server) {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => undefined)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      for (const socket of sockets) socket.destroy();
      return new Promise<void>((resolve) => server.close(() => resolve()));
    },
  };
}

/** Ends TLS and hands the bytes to a plain backend, as a load balancer does. */
export async function startHttps(backendUrl: string, identity: { key: string; cert: string }) {
  const { port, close } = await listen(
    tls.createServer(identity, (outer) => {
      const inner = net.connect(Number(new URL(backendUrl).port), '127.0.0.1');
      outer.on('error', () => inner.destroy()).pipe(inner);
      inner.on('error', () => outer.destroy()).pipe(outer);
    }),
  );
  return { url: `https://localhost:${port}`, close };
}

/** `login` is the `user:password` that it asks for. Tinyproxy 1.11 answers a wrong one with 401. */
export async function startProxy(login?: string, { wrongPasswordStatus = 407 } = {}) {
  const server = createProxy(http.createServer());
  const passed: string[] = [];
  const refused: string[] = [];
  server.authenticate = ({ method, url, headers, socket }) => {
    const given = Buffer.from(headers['proxy-authorization']?.split(' ')[1] ?? '', 'base64').toString();
    const isLetIn = login === undefined || given === login;
    if (isLetIn) passed.push(`${method} ${url}`);
    else refused.push(given);
    if (isLetIn || given === '' || wrongPasswordStatus === 407) return isLetIn;
    socket.end(`HTTP/1.1 ${wrongPasswordStatus} No\r\nWWW-Authenticate: Basic realm="proxy"\r\n\r\n`);
    // Never settles, so that the library adds no answer of its own.
    return new Promise<boolean>(() => undefined);
  };
  const { port, close } = await listen(server);
  return { name: `127.0.0.1:${port}`, passed, refused, close, changeLogin: (next: string) => (login = next) };
}

/** A proxy that gives every connection the same answer, or with null none at all. */
export async function startStubbornProxy(answer: string | null) {
  const { port, close } = await listen(
    net.createServer((socket) =>
      socket.once('data', () => answer !== null && socket.end(`${answer}\r\n\r\n`)),
    ),
  );
  return { name: `127.0.0.1:${port}`, close };
}

/** SOCKS 5 without a password, to loopback only. */
export async function startSocksProxy() {
  const passed: string[] = [];
  const { port, close } = await listen(
    net.createServer(async (socket) => {
      await once(socket, 'data');
      socket.write(Buffer.from([5, 0]));
      const [request] = await once(socket, 'data');
      const target = request.readUInt16BE(request.length - 2);
      passed.push(`${request.subarray(5, -2)}:${target}`);
      socket.write(Buffer.from([5, 0, 0, 1, 127, 0, 0, 1, 0, 0]));
      socket.pipe(net.connect(target, '127.0.0.1').on('error', () => socket.destroy())).pipe(socket);
    }),
  );
  return { name: `127.0.0.1:${port}`, passed, close };
}
