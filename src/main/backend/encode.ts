// Turns a route and its input into what goes on the wire.
import { isRecord } from '@/shared/api/answers';
import { toWire, toWireKey } from '@/shared/api/keys';
import type { Fields, Method, Payload, Route, SendContext } from '@/shared/api/operation';
import { failureError } from '@/shared/results';

export interface FileContent {
  name: string;
  mediaType: string;
  bytes: Uint8Array;
}

export interface EncodeContext extends SendContext {
  file: (handle: string) => Promise<FileContent>;
}

export interface Encoded {
  method: Method;
  /** The path and query. */
  target: string;
  contentType: string | null;
  body: Uint8Array | null;
  isUpload: boolean;
}

/** PHP's conventions: booleans are 1 and 0, and lists are `key[]`. */
function toPairs(fields: Fields): [string, string][] {
  return Object.entries(fields).flatMap(([key, value]) => {
    const [name, values] = typeof value === 'object' && value !== null ? [`${key}[]`, value] : [key, [value]];
    return values
      .filter((item) => item != null)
      .map((item): [string, string] => [name, String(typeof item === 'boolean' ? Number(item) : item)]);
  });
}

function defaultPayload(method: Method, path: string, input: Record<string, unknown>): Payload {
  const rest = Object.entries(input).filter(([key]) => !path.includes(`{${key}}`));
  if (method !== 'GET') return { json: Object.fromEntries(rest) };
  return { query: Object.fromEntries(rest.map(([key, value]) => [toWireKey(key), value])) as Fields };
}

function fillPath(path: string, values: Record<string, unknown>): string {
  return path.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name];
    // URL parsers resolve dot segments even when they are escaped, which would reach another route.
    if ((typeof value !== 'string' && typeof value !== 'number') || /^\.{0,2}$/.test(String(value))) {
      throw failureError('not-found', 'Data tidak ditemukan.');
    }
    return encodeURIComponent(String(value).toWellFormed());
  });
}

/** As bytes: a streamed form has no length, which PHP may read as empty. */
async function encodeMultipart(
  fields: NonNullable<Payload['multipart']>,
  context: EncodeContext,
): Promise<Pick<Encoded, 'contentType' | 'body'>> {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (typeof value === 'object' && value !== null) {
      const file = await context.file(value.handle);
      form.append(name, new Blob([Buffer.from(file.bytes)], { type: file.mediaType }), file.name);
    } else {
      for (const pair of toPairs({ [name]: value })) form.append(...pair);
    }
  }
  const encoded = new Response(form);
  return {
    contentType: encoded.headers.get('content-type'),
    body: new Uint8Array(await encoded.arrayBuffer()),
  };
}

export async function encode<Input>(
  route: Route<Input>,
  input: Input,
  context: EncodeContext,
): Promise<Encoded> {
  const [method, path] = route.call.split(' ') as [Method, string];
  const fields = isRecord(input) ? input : {};
  const payload = route.send?.(input, context) ?? defaultPayload(method, path, fields);
  const query =
    payload.rawQuery ??
    new URLSearchParams(toPairs(payload.query ?? {}).filter(([, value]) => value !== '')).toString();
  const target = fillPath(path, { ...fields, ...payload.params }) + (query ? `?${query}` : '');

  if (payload.multipart) {
    // PHP parses a multipart body only on POST.
    const spoofed = method === 'POST' ? {} : { _method: method };
    const content = await encodeMultipart({ ...spoofed, ...payload.multipart }, context);
    return { method: 'POST', target, isUpload: true, ...content };
  }
  const json = payload.rawJson ?? toWire(payload.json);
  const [contentType, text] = payload.form
    ? ['application/x-www-form-urlencoded', new URLSearchParams(toPairs(payload.form)).toString()]
    : json === undefined
      ? [null, null]
      : ['application/json', JSON.stringify(json)];
  return { method, target, isUpload: false, contentType, body: text === null ? null : Buffer.from(text) };
}
