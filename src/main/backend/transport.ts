import { once } from 'node:events';
import http, { type IncomingHttpHeaders } from 'node:http';
import https from 'node:https';
import got, { RequestError, TimeoutError, type PlainResponse, type Progress } from 'got';
import type { CookieJar } from 'tough-cookie';
import type { Method } from '@/shared/api/operation';
import { BackendError, genericMessage, unreadableAnswer } from './backend-error';

export interface Timeouts {
  connectMs: number;
  /** The longest silence once connected. */
  idleMs: number;
  totalMs: number;
  /** The total for uploads and downloads, which are slow on a phone's hotspot. */
  transferMs: number;
}

export const DEFAULT_TIMEOUTS: Timeouts = {
  connectMs: 15_000,
  idleMs: 45_000,
  totalMs: 90_000,
  transferMs: 600_000,
};

/** Both count the bytes after decompression. */
export const MAX_ANSWER_BYTES = 20_000_000;
const MAX_DOWNLOAD_BYTES = 100_000_000;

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
}

export interface RawAnswer {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

const pooled = { http: new http.Agent({ keepAlive: true }), https: new https.Agent({ keepAlive: true }) };
// A write opens its own connection. A pooled one that died while idle fails just like a lost answer, whereas
// a failure to connect proves that nothing was sent.
const singleUse = { http: new http.Agent(), https: new https.Agent() };

export const CERTIFICATE_PROBLEM =
  'Sertifikat keamanan server tidak dapat dipercaya. Periksa jam komputer atau hubungi teknisi.';

const BEFORE_CONNECTING = new Set(['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN']);

/** got's errors hold the request's headers, so only their code is passed on. */
function toBackendError(error: RequestError): BackendError {
  const fail = (text: string, effect: BackendError['effect']): BackendError =>
    new BackendError({ kind: 'unreachable', status: 0, message: genericMessage(0, text) }, effect);

  if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(error.code)) {
    return fail(CERTIFICATE_PROBLEM, 'none');
  }
  const neverConnected =
    error instanceof TimeoutError
      ? ['lookup', 'connect', 'secureConnect'].includes(error.event)
      : BEFORE_CONNECTING.has(error.code) ||
        (error.cause as { syscall?: string } | undefined)?.syscall === 'connect';
  if (neverConnected) return fail('Server tidak dapat dihubungi. Periksa koneksi internet.', 'none');
  return fail(
    error instanceof TimeoutError
      ? 'Server terlalu lama menjawab.'
      : 'Koneksi terputus sebelum server selesai menjawab.',
    'possible',
  );
}

/** One request and its whole answer: no retry and no redirect. */
export async function exchange(request: Exchange, timeouts: Timeouts): Promise<RawAnswer> {
  const stream = got.stream(request.url, {
    method: request.method,
    headers: request.headers,
    ...(request.method === 'GET' ? {} : { body: request.body ?? new Uint8Array() }),
    ...(request.jar ? { cookieJar: request.jar } : {}),
    ignoreInvalidCookies: true,
    agent: request.changesState ? singleUse : pooled,
    retry: { limit: 0 },
    followRedirect: false,
    throwHttpErrors: false,
    timeout: {
      lookup: timeouts.connectMs,
      connect: timeouts.connectMs,
      secureConnect: timeouts.connectMs,
      socket: timeouts.idleMs,
      request: request.isTransfer ? timeouts.transferMs : timeouts.totalMs,
    },
  });

  stream.on('uploadProgress', ({ percent }: Progress) => request.onProgress?.(percent));

  try {
    const [response] = (await once(stream, 'response')) as [PlainResponse];
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > (request.isTransfer ? MAX_DOWNLOAD_BYTES : MAX_ANSWER_BYTES)) throw unreadableAnswer();
      chunks.push(chunk);
    }
    return { status: response.statusCode, headers: response.headers, body: Buffer.concat(chunks) };
  } catch (error) {
    throw error instanceof RequestError ? toBackendError(error) : error;
  }
}
