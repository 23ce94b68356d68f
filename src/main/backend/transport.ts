import type { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import http, { type Agent, type ClientRequest, type IncomingHttpHeaders } from 'node:http';
import https from 'node:https';
import { TLSSocket, type SecureContext } from 'node:tls';
import type { PlainResponse, Progress, RequestError } from 'got';
import { Cookie, parseDate, type CookieJar } from 'tough-cookie';
import type { Method } from '@/shared/api/operation';
import { Obstacle, unreachable, unreadableAnswer } from './backend-error';
import { explainCertificate } from './certificates';

export interface Timeouts {
  /** From the start until the request can be sent: the name, the proxy's tunnel and TLS. */
  connectMs: number;
  /** How long the backend may stay silent once connected. */
  idleMs: number;
  totalMs: number;
  /** The total for uploads and downloads, which are slow on a phone's hotspot. */
  transferMs: number;
}

export const DEFAULT_TIMEOUTS: Timeouts = {
  connectMs: 20_000,
  idleMs: 45_000,
  totalMs: 90_000,
  transferMs: 600_000,
};

/** Both count the bytes after decompression. */
export const MAX_ANSWER_BYTES = 20_000_000;
export const MAX_DOWNLOAD_BYTES = 100_000_000;

export interface Exchange {
  method: Method;
  url: URL;
  headers: Record<string, string>;
  body: Uint8Array | null;
  jar: CookieJar | null;
  changesState: boolean;
  isTransfer: boolean;
  /** Told of the share of the body that has gone, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** The request bypasses any proxy. */
  isDirect?: boolean;
  /** Told of a new connection's certificate, once it has passed every check. */
  onCertificate?: (certificate: X509Certificate | undefined) => void;
}

export interface RawAnswer {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
  /** The sender's time when the answer ended, by its `Date`. Null without one, and from a cache. */
  serverTime: number | null;
}

export interface Line {
  agent: Agent;
  /** Null for plain HTTP. */
  trust: SecureContext | null;
  /** Whether a proxy is given a password. */
  hasProxyLogin: boolean;
  timeouts: Timeouts;
}

/** No connection came about, so nothing was sent. */
export class NotConnected extends Error {}

/** A proxy answered in the server's place, and passed nothing on. */
export class ProxyRefusal extends Error {
  /** The kinds of password that it asks for, or null when it asks for none. */
  readonly schemes: string | null;

  constructor(
    readonly status: number,
    headers: IncomingHttpHeaders,
  ) {
    super();
    // Tinyproxy turns a wrong password down with 401, as a server would.
    const asServer = status === 401 ? headers['www-authenticate'] : undefined;
    this.schemes = status === 407 ? (headers['proxy-authenticate'] ?? '') : (asServer ?? null);
  }
}

/** Without a tunnel, a proxy asks in an ordinary answer. What it only passes on from a server carries `Via`. */
function isProxyChallenge({ statusCode, headers }: PlainResponse, hasProxyLogin: boolean): boolean {
  const asksAsServer = statusCode === 401 && /^basic\b/i.test(headers['www-authenticate'] ?? '');
  return statusCode === 407 || (hasProxyLogin && asksAsServer && headers.via === undefined);
}

/** Calls back at the first moment when a byte of the request could leave. */
function whenConnected(outgoing: ClientRequest, onConnected: (certificate?: X509Certificate) => void): void {
  outgoing.once('socket', (socket) => {
    if (socket instanceof TLSSocket && !outgoing.reusedSocket)
      socket.once('secureConnect', () => onConnected(socket.getPeerX509Certificate()));
    else if (socket.connecting) socket.once('connect', () => onConnected());
    else onConnected();
  });
}

/** got's errors hold the request's headers, so only their code is passed on. */
function failureOf(error: RequestError, isConnected: boolean): Error {
  if (!isConnected) {
    const certificate = explainCertificate(error.code);
    return certificate === null ? new NotConnected() : new Obstacle(certificate);
  }
  return unreachable(
    error.name === 'TimeoutError'
      ? 'Server terlalu lama menjawab.'
      : 'Koneksi terputus sebelum server selesai menjawab.',
    'possible',
  );
}

/** A cache passes on the `Date` of the first answer, and says so with `Age`. */
function sentAt({ date, age }: IncomingHttpHeaders): number | null {
  return Number(age) > 0 ? null : (parseDate(date)?.getTime() ?? null);
}

/** `Expires` is on the server's clock and the jar goes by the PC's, so it is moved by their difference. */
function storeCookies(jar: CookieJar, url: URL, headers: IncomingHttpHeaders): void {
  const now = Date.now();
  const skew = (sentAt(headers) ?? now) - now;
  for (const cookie of (headers['set-cookie'] ?? []).flatMap((line) => Cookie.parse(line) ?? [])) {
    if (cookie.expires instanceof Date) cookie.expires = new Date(cookie.expires.getTime() - skew);
    jar.setCookieSync(cookie, url.href, { ignoreError: true });
  }
}

/** Sends one request and reads its whole answer. It never retries or follows a redirect. */
export async function exchange(
  request: Exchange,
  { agent, trust, hasProxyLogin, timeouts }: Line,
): Promise<RawAnswer> {
  // Not at start, where the window is waiting for its saved copies.
  const { default: got, RequestError } = await import('got');
  const attempt: { isConnected: boolean; refusal?: ProxyRefusal } = { isConnected: false };
  const open = (url: URL, options: https.RequestOptions): ClientRequest => {
    // Said outright, so that no environment variable can turn the check off.
    const secure = trust && { secureContext: trust, rejectUnauthorized: true };
    const outgoing = (secure ? https : http).request(url, { ...options, ...secure, agent });
    whenConnected(outgoing, (certificate) => {
      attempt.isConnected = true;
      clearTimeout(connecting);
      request.onCertificate?.(certificate);
    });
    outgoing.once('proxyConnect', ({ statusCode = 200, headers = {} }: Partial<PlainResponse>) => {
      if (statusCode === 200) return;
      attempt.refusal = new ProxyRefusal(statusCode, headers);
      stream.destroy(attempt.refusal);
    });
    return outgoing;
  };
  const cookie = request.jar?.getCookieStringSync(request.url.href);
  const stream = got.stream(request.url, {
    method: request.method,
    headers: { ...request.headers, ...(cookie && { cookie }) },
    ...(request.method === 'GET' ? {} : { body: request.body ?? new Uint8Array() }),
    request: open,
    retry: { limit: 0 },
    followRedirect: false,
    throwHttpErrors: false,
    timeout: {
      socket: timeouts.idleMs,
      request: request.isTransfer ? timeouts.transferMs : timeouts.totalMs,
    },
  });
  const connecting = setTimeout(() => stream.destroy(new NotConnected()), timeouts.connectMs);
  stream.on('uploadProgress', ({ percent }: Progress) => request.onProgress?.(percent));

  try {
    const [response] = (await once(stream, 'response')) as [PlainResponse];
    if (!trust && isProxyChallenge(response, hasProxyLogin))
      throw new ProxyRefusal(response.statusCode, response.headers);
    const { statusCode: status, headers } = response;
    const arrivedAt = performance.now();
    if (request.jar) storeCookies(request.jar, request.url, headers);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > (request.isTransfer ? MAX_DOWNLOAD_BYTES : MAX_ANSWER_BYTES)) throw unreadableAnswer();
      chunks.push(chunk);
    }
    const date = sentAt(headers);
    const serverTime = date === null ? null : date + performance.now() - arrivedAt;
    return { status, headers, body: Buffer.concat(chunks), serverTime };
  } catch (error) {
    stream.destroy();
    throw attempt.refusal ?? (error instanceof RequestError ? failureOf(error, attempt.isConnected) : error);
  } finally {
    clearTimeout(connecting);
  }
}
