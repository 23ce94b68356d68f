// What a routes file is written with.
import { randomUUID } from 'node:crypto';
import { extname } from 'node:path';
import type { Recorded, Reply } from '../scripted-server';
import { findRow, type Data, type Row, type Upload } from './data';
import type { Role, Session, Sessions } from './session';

export type Input = Record<string, unknown>;

export interface Context {
  request: Recorded;
  /** The JSON, form or multipart body. A file is an `Upload`. */
  input: Input;
  /** The path's `{id}`. */
  id: string;
  data: Data;
  /** The address of the operator's site for schools. */
  siteUrl: string;
  /** Null when the request names no known front end. */
  session: Session | null;
  sessions: Sessions;
}

export type Handler = (context: Context) => Reply | Promise<Reply>;

/** Keyed by method and path, such as `GET /buyer/orders/{id}/details`. */
type Routes = Record<string, Handler>;

export interface Area {
  access: Role | 'public';
  routes: Routes;
}

export function invalid(field: string, message: string): Reply {
  return { status: 422, json: { message: 'The given data was invalid.', errors: { [field]: [message] } } };
}

export function noSuch(model: string, id: string): Reply {
  return { status: 404, json: { message: `No query results for model [App\\Models\\${model}] ${id}` } };
}

export const ok = (message = 'Berhasil menyimpan data'): Reply => ({ json: { code: 200, message } });

/** A refusal inside an HTTP 200. */
export const refused = (message: string): Reply => ({ json: { code: 400, message } });

/** Refuses a body in which any of these fields, parted by spaces, is absent, null or empty text. */
export function requiring(fields: string, handle: Handler): Handler {
  return (context) => {
    const valueOf = (field: string): unknown =>
      field.split('.').reduce<unknown>((value, name) => (value as Row | null)?.[name], context.input);
    const missing = fields.split(/\s+/).find((field) => field && (valueOf(field) ?? '') === '');
    return missing ? invalid(missing, `The ${missing} field is required.`) : handle(context);
  };
}

/** For a route about the row that the path's `{id}` names. */
export function withRow(
  rowsOf: (data: Data) => Row[],
  answer: (row: Row, context: Context) => ReturnType<Handler>,
): Handler {
  return (context) => {
    const row = findRow(rowsOf(context.data), context.id);
    return row ? answer(row, context) : noSuch('Model', context.id);
  };
}

/** Keeps a file for the static host, and gives its name there. */
export function store(data: Data, kind: unknown, file: unknown): string {
  const resource = `${kind}-${randomUUID()}${extname((file as Upload).name)}`;
  data.uploads.set(resource, file as Upload);
  return resource;
}

export function upload(fields: string): Handler {
  return requiring(fields, ({ data, input }) =>
    (input.file as Upload).bytes
      ? { json: { resource: store(data, input.type ?? 'file', input.file) } }
      : invalid('file', 'The file must be a file.'),
  );
}

const pageNumber = ({ query }: Recorded): number => Math.max(1, Number(query.get('page')) || 1);

function slice(request: Recorded, rows: unknown[], perPage: number): unknown[] {
  const page = pageNumber(request);
  return rows.slice((page - 1) * perPage, page * perPage);
}

/** One page as a bare array. Nothing in it says that more follow, and past the end it is empty. */
export function barePage(request: Recorded, rows: unknown[], perPage: number): Reply {
  return { json: slice(request, rows, perPage) };
}

/** Laravel's paginator, which only the seller's orders have. */
export function paginator(request: Recorded, rows: unknown[], perPage: number): Reply {
  const page = pageNumber(request);
  const last = Math.max(1, Math.ceil(rows.length / perPage));
  const path = `http://${request.headers.host}${request.path}`;
  return {
    json: {
      current_page: page,
      data: slice(request, rows, perPage),
      last_page: last,
      links: [],
      next_page_url: page < last ? `${path}?page=${page + 1}` : null,
      path,
      per_page: String(perPage),
      total: rows.length,
    },
  };
}

/** The rows whose name holds the query's `q`. */
export function named({ query }: Recorded, rows: Row[]): Row[] {
  const words = query.get('q')?.toLowerCase() ?? '';
  return rows.filter((row) => String(row.name).toLowerCase().includes(words));
}
