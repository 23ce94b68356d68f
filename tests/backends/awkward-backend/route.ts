// What a routes file is written with.
import { randomUUID } from 'node:crypto';
import type { Recorded, Reply } from '../scripted-server';
import { findRow, type Data, type Row } from './data';
import type { Role, Session, Sessions } from './session';

export type Input = Record<string, unknown>;

export interface Context {
  request: Recorded;
  /** The JSON, form or multipart body. A file is its content, as text. */
  input: Input;
  /** The path's `{id}`. */
  id: string;
  data: Data;
  /** Null when the request names no known front end. */
  session: Session | null;
  sessions: Sessions;
}

export type Handler = (context: Context) => Reply;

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

export const nextId = (rows: Row[]): number => Math.max(0, ...rows.map((row) => Number(row.id) || 0)) + 1;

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
  answer: (row: Row, context: Context) => Reply,
): Handler {
  return (context) => {
    const row = findRow(rowsOf(context.data), context.id);
    return row ? answer(row, context) : noSuch('Model', context.id);
  };
}

export function upload(fields: string): Handler {
  return requiring(fields, ({ input }) => ({ json: { resource: `${input.type}-${randomUUID()}.png` } }));
}

function pageNumber({ query }: Recorded): number {
  return Math.max(1, Number(query.get('page')) || 1);
}

/** Laravel's simple paginator: it has no totals, only the next page's address. */
export function simplePage(request: Recorded, rows: unknown[], perPage: number): Reply {
  const page = pageNumber(request);
  const next = `http://${request.headers.host}${request.path}?page=${page + 1}`;
  return {
    json: {
      current_page: page,
      data: rows.slice((page - 1) * perPage, page * perPage),
      per_page: String(perPage),
      next_page_url: rows.length > page * perPage ? next : null,
    },
  };
}

/** A resource collection: the totals are under `meta`. */
export function resourcePage(request: Recorded, rows: unknown[], perPage: number): Reply {
  const page = pageNumber(request);
  return {
    json: {
      data: rows.slice((page - 1) * perPage, page * perPage),
      links: [],
      meta: {
        current_page: page,
        last_page: Math.max(1, Math.ceil(rows.length / perPage)),
        per_page: String(perPage),
        total: rows.length,
      },
    },
  };
}
