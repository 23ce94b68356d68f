// Turns a raw answer into data, or into the error catalogue's failure.
import { isRecord } from '@/shared/api/answers';
import type { Absence } from '@/shared/api/dialect';
import { fromWire } from '@/shared/api/keys';
import { truncate } from '@/shared/domain/text';
import { NOT_OFFERED, SERVER_MESSAGE_TITLE, type Failure } from '@/shared/results';
import { BackendError, genericMessage, unreadableAnswer } from './backend-error';
import { clipText, parseBoundedJson } from './bounded-json';
import { openEnvelope, type Opened } from './envelope';
import { MAX_ANSWER_BYTES, type RawAnswer } from './transport';

const MAX_MESSAGE_LENGTH = 500;

const STATUS_TEXTS: Record<number, string> = {
  403: 'Akun ini tidak diizinkan melakukannya.',
  404: 'Data tidak ditemukan di server.',
  413: 'Berkas terlalu besar untuk server ini.',
  419: 'Sesi tidak dikenali server. Muat ulang, atau masuk kembali.',
};

/** Laravel's stock English messages, which tell a teacher nothing. */
const STOCK_MESSAGE =
  /^(server error|not found|forbidden|unauthenticated|this action is unauthorized|csrf token mismatch|the given data was invalid|no query results|the \w+ method is not supported|the route )/i;

type Body = { type: 'json'; value: unknown } | { type: 'html' } | { type: 'broken' };

/** Goes by content: Laravel labels a plain string as HTML, and proxies label anything as anything. */
function parseBody(body: Buffer): Body {
  // What came in place of a download had a download's allowance.
  if (body.length > MAX_ANSWER_BYTES) return { type: 'broken' };
  const text = new TextDecoder().decode(body).trim();
  if (text.startsWith('<')) return { type: 'html' };
  if (text === '') return { type: 'json', value: null };
  try {
    return { type: 'json', value: fromWire(parseBoundedJson(text)) };
  } catch {
    return /^[[{]/.test(text) ? { type: 'broken' } : { type: 'json', value: clipText(text) };
  }
}

function ownMessage(message: unknown): string | null {
  if (typeof message !== 'string' || message.trim() === '' || STOCK_MESSAGE.test(message)) return null;
  // A database error buries its one useful sentence behind this marker.
  return truncate(message.slice(Math.max(0, message.indexOf('DETAIL:'))), MAX_MESSAGE_LENGTH);
}

function fieldErrors(errors: unknown): Record<string, string> {
  const entries = Object.entries(isRecord(errors) ? errors : {}).flatMap(([field, messages]) => {
    const first: unknown = Array.isArray(messages) ? messages[0] : messages;
    return typeof first === 'string' ? [[field, truncate(first, MAX_MESSAGE_LENGTH)] as const] : [];
  });
  return Object.fromEntries(entries);
}

function refusal(content: Record<string, unknown>, status: number): Failure {
  const fields = fieldErrors(content.errors);
  const [firstField] = Object.values(fields);
  const message = firstField ?? ownMessage(content.message) ?? 'Server menolak permintaan ini.';
  const shown = { title: SERVER_MESSAGE_TITLE, message, status };
  return firstField === undefined ? { kind: 'rejected', ...shown } : { kind: 'invalid', ...shown, fields };
}

/** `Retry-After` is a number of seconds, or a time on the server's own clock. */
function pauseIn({ 'retry-after': asked = '', date = '' }: RawAnswer['headers']): number | undefined {
  const seconds = /^\d{1,9}$/.test(asked)
    ? Number(asked)
    : Math.ceil((Date.parse(asked) - Date.parse(date)) / 1000);
  return seconds >= 0 ? seconds : undefined;
}

function throttled(seconds: number | undefined): Failure {
  const when =
    seconds === undefined
      ? 'sebentar lagi'
      : seconds < 120
        ? `dalam ${seconds} detik`
        : `dalam ${Math.ceil(seconds / 60)} menit`;
  return {
    kind: 'throttled',
    status: 429,
    message: `Terlalu banyak permintaan. Coba lagi ${when}.`,
    retryAfterSeconds: seconds,
  };
}

function failureOf({ status, headers }: RawAnswer, body: Body, absence: Absence): BackendError {
  const content = body.type === 'json' && isRecord(body.value) ? body.value : {};
  const certain = (failure: Failure): BackendError => new BackendError(failure, 'none');

  if (status === 401) {
    const message = ownMessage(content.message) ?? 'Server tidak mengenali akun ini. Silakan masuk kembali.';
    return certain({ kind: 'signed-out', status, message });
  }
  if (status === 503) {
    // Laravel answers before the handler runs. A gateway's HTML page may come after it has.
    const failure: Failure = {
      kind: 'maintenance',
      status,
      message: 'Server sedang dalam pemeliharaan.',
      retryAfterSeconds: pauseIn(headers),
    };
    return new BackendError(failure, body.type === 'html' ? 'possible' : 'none');
  }
  if (status === 429) return certain(throttled(pauseIn(headers)));
  if (status === 422) return certain(refusal(content, status));
  // Laravel says nothing when no route matches, and names the model when a record is missing.
  const saysNothing = typeof content.message !== 'string' || /^$|^the route /i.test(content.message);
  const lacksRoute = absence === 'any 404' || (absence === 'silent 404' && saysNothing);
  if (status === 405 || (status === 404 && lacksRoute))
    return certain({ kind: 'not-offered', status, message: NOT_OFFERED });

  const explained = ownMessage(content.message);
  const fallback =
    status < 400 ? 'Server mengalihkan permintaan ini.' : 'Server sedang bermasalah. Coba lagi nanti.';
  const shown = explained
    ? { title: SERVER_MESSAGE_TITLE, message: explained }
    : { message: genericMessage(status, STATUS_TEXTS[status] ?? fallback) };
  if (status >= 400 && status < 500)
    return certain({ kind: status === 404 ? 'not-found' : 'rejected', status, ...shown });
  // A 302 or 303 may be a handler's own answer; the other redirects come before it.
  return new BackendError(
    { kind: 'server', status, ...shown },
    [301, 307, 308].includes(status) ? 'none' : 'possible',
  );
}

export function readAnswer(answer: RawAnswer, absence: Absence = 'no 404'): Opened {
  const body = parseBody(answer.body);
  if (answer.status < 200 || answer.status >= 300) throw failureOf(answer, body, absence);
  if (body.type === 'broken') throw unreadableAnswer();
  if (body.type === 'html') {
    const text =
      'Yang menjawab bukan server SIPLah. Jaringan ini mungkin meminta Anda masuk lewat peramban dahulu.';
    throw new BackendError({ kind: 'unreachable', message: genericMessage(answer.status, text) }, 'possible');
  }
  const opened = openEnvelope(body.value);
  if (opened.succeeded)
    return { ...opened, message: opened.message && truncate(opened.message, MAX_MESSAGE_LENGTH) };
  throw new BackendError(refusal(isRecord(body.value) ? body.value : {}, answer.status), 'none');
}
