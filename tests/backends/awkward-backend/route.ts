// What a routes file is written with.
import type { Recorded, Reply } from '../scripted-server';
import type { Data } from './data';
import type { Role, Session, Sessions } from './session';

export type Input = Record<string, unknown>;

export interface Context {
  request: Recorded;
  /** The JSON or form body. */
  input: Input;
  /** The path's `{id}`. */
  id: string;
  data: Data;
  /** Null when the request names no known front end. */
  session: Session | null;
  sessions: Sessions;
}

/** Keyed by method and path, such as `GET /buyer/orders/{id}/details`. */
export type Routes = Record<string, (context: Context) => Reply>;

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

export function pageNumber({ query }: Recorded): number {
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
