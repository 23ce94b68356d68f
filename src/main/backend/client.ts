import type { z } from 'zod';
import { absenceOf } from '@/shared/api/dialect';
import { activityLogRoutes, documentRoutes, type DocumentRequest } from '@/shared/api/files';
import { toWireKey } from '@/shared/api/keys';
import type { Reader, ReadOperation, Route, WriteOperation } from '@/shared/api/operation';
import { FILE_MISSING, sniffFileKind } from '@/shared/domain/file-rules';
import type { Role } from '@/shared/domain/orders/order-actions';
import { DOCUMENTS } from '@/shared/domain/orders/order-documents';
import { causeOf, FailureError, NOT_OFFERED, type Failure } from '@/shared/results';
import { readAnswer } from './answer';
import { BackendError, Obstacle, unreadableAnswer } from './backend-error';
import type { Connection, SendOptions } from './connection';
import { encode, type EncodeContext } from './encode';
import type { Opened } from './envelope';
import { Paging } from './paging';
import { staticBase } from './server';
import type { RawAnswer } from './transport';

export type FileAccess = Partial<Pick<EncodeContext, 'file' | 'stored'> & Pick<SendOptions, 'onProgress'>>;

const PDF_FAILED = 'Ooopss... terjadi kesalahan';

/** Reports bad input under the backend's own field names, so that screens treat both alike. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  const fields = Object.fromEntries(
    issues
      .toReversed()
      .map(({ path, message }) => [path.map((part) => toWireKey(String(part))).join('.'), message]),
  );
  throw new FailureError({ kind: 'invalid', message: issues[0]?.message ?? 'Isian tidak valid', fields });
}

/** Any other failure may be a catch-all page or a crash on a route that we only assumed. */
export function concernsEveryRoute({ kind, status }: Failure): boolean {
  return status === 0 || kind === 'signed-out' || kind === 'maintenance' || kind === 'throttled';
}

/** A paper that is not at a guessed address may well exist, so the user is not told that nobody uploaded it. */
function missingFile(isGuess: boolean): Failure {
  const message =
    'Berkas ini tidak ada pada alamat yang diperkirakan aplikasi. Server ini mungkin menyimpannya dengan nama lain.';
  return isGuess
    ? { kind: 'not-offered', status: 404, message }
    : { kind: 'not-found', status: 404, message: FILE_MISSING };
}

function noFiles(): never {
  throw new Error('This call was given no access to files.');
}

/** Runs declared operations over one account's connection. */
export class BackendClient {
  private readonly paging = new Paging();

  constructor(
    readonly connection: Connection,
    /** Told of each failure that the backend answers, before the caller is. */
    private readonly onFailure: (failure: Failure) => void = () => undefined,
  ) {}

  readonly read: Reader = async <Input extends z.ZodType, Output extends z.ZodType>(
    operation: ReadOperation<Input, Output>,
    input: z.input<Input>,
  ): Promise<z.output<Output>> => {
    const parsed = operation.output.safeParse(
      await this.readRaw(operation, parseInput(operation.input, input)),
    );
    if (!parsed.success) throw unreadableAnswer();
    return parsed.data;
  };

  /** A read's answer before the operation's schema has seen it. */
  async readRaw<Input extends z.ZodType>(
    operation: ReadOperation<Input>,
    input: z.output<Input>,
  ): Promise<unknown> {
    const send = async (paged: unknown): Promise<unknown> =>
      (await this.call(operation.routes, paged as typeof input, false, {})).data;
    return this.paging.read(this.routeFor(operation.routes, input)?.call ?? '', input, send);
  }

  routeFor<Input>(routes: readonly Route<Input>[], input: Input): Route<Input> | undefined {
    return this.applicable(routes, input)[0];
  }

  /** Sends a write once, and records nothing. Screens reach it only through the write path. */
  async send<Input extends z.ZodType, Output extends z.ZodType>(
    operation: WriteOperation<Input, Output>,
    input: z.output<Input>,
    files: FileAccess = {},
  ): Promise<{ data: z.output<Output> | null; message: string | null }> {
    const { data, message } = await this.call(operation.routes, input, true, files);
    // The backend has said yes, and an answer in an odd shape does not undo that.
    return { data: operation.output.safeParse(data).data ?? null, message };
  }

  document(request: DocumentRequest, user: Role): Promise<Buffer> {
    const isNamed = DOCUMENTS[request.kind].otherNames === null;
    return this.pdf(documentRoutes, { ...request, user }, missingFile(!isNamed));
  }

  activityLog(): Promise<Buffer> {
    return this.pdf(activityLogRoutes, {}, { kind: 'not-offered', message: NOT_OFFERED });
  }

  /** A proof, letter or tax invoice that was uploaded to an order. */
  async upload(resource: string): Promise<Buffer> {
    const url = await this.locate(resource);
    const answer = url && (await this.connection.fetchFile(url, 'application/pdf, image/*'));
    if (answer?.status === 200 && sniffFileKind(answer.body) !== null) return answer.body;
    const isWhole = /^https?:/i.test(resource) || this.connection.server.settings.staticBaseUrl !== null;
    throw new FailureError(missingFile(url === null || !isWhole));
  }

  private async pdf<Input>(routes: readonly Route<Input>[], input: Input, missing: Failure): Promise<Buffer> {
    let failure: Failure | undefined;
    for (const route of this.applicable(routes, input)) {
      try {
        const answer = await this.transmit(
          route,
          input,
          { changesState: false, download: 'application/pdf' },
          {},
        );
        if (answer.status === 200 && sniffFileKind(answer.body) === 'pdf') return answer.body;
        if (answer.status === 404 || answer.status === 405) continue;
        this.open(answer, route);
        throw unreadableAnswer();
      } catch (error) {
        if (!(error instanceof BackendError)) throw error;
        failure = { ...error.failure, title: PDF_FAILED };
        if (concernsEveryRoute(failure)) break;
      }
    }
    throw new FailureError(failure ?? missing);
  }

  /** Where a stored file is. An answer may name only the backend or its file host, never a third party. */
  async locate(resource: string): Promise<URL | null> {
    const { server } = this.connection;
    const address = await server.address();
    // A path that starts with `assets` is a picture of the front end's own.
    const base = /^\/?assets\//.test(resource)
      ? (server.settings.frontendOrigin ?? new URL(address.baseUrl).origin)
      : staticBase(server, address);
    const alias = server.settings.staticAliasUrl;
    const name = alias !== null && resource.startsWith(`${alias}/`) ? resource.slice(alias.length) : resource;
    const url = URL.parse(/^https?:\/\//i.test(name) ? name : `${base}/${name.replace(/^\/+/, '')}`);
    const allowed = url && [base, address.baseUrl].some((known) => new URL(known).origin === url.origin);
    return allowed ? url : null;
  }

  private applicable<Input>(routes: readonly Route<Input>[], input: Input): Route<Input>[] {
    return routes.filter((route) => route.when?.(input, this.connection.server.settings) ?? true);
  }

  private async call<Input>(
    routes: readonly Route<Input>[],
    input: Input,
    changesState: boolean,
    files: FileAccess,
  ): Promise<Opened> {
    const route = this.routeFor(routes, input);
    if (!route) throw new FailureError({ kind: 'not-offered', message: NOT_OFFERED });
    const { server } = this.connection;
    try {
      const opened = this.open(
        await this.transmit(route, input, { changesState, onProgress: files.onProgress }, files),
        route,
      );
      server.onReach?.(true);
      return opened;
    } catch (error) {
      if (error instanceof BackendError)
        server.onReach?.(
          error.failure.kind !== 'unreachable',
          error instanceof Obstacle ? causeOf(error.failure) : null,
        );
      throw error;
    }
  }

  private async transmit<Input>(
    route: Route<Input>,
    input: Input,
    options: SendOptions,
    files: FileAccess,
  ): Promise<RawAnswer> {
    const context = { settings: this.connection.server.settings, file: noFiles, stored: noFiles, ...files };
    return this.connection.send(await encode(route, input, context), options);
  }

  private open(answer: RawAnswer, route: Pick<Route<unknown>, 'call' | 'source'>): Opened {
    try {
      return readAnswer(answer, absenceOf(route, this.connection.server.settings));
    } catch (error) {
      if (error instanceof BackendError) this.onFailure(error.failure);
      throw error;
    }
  }
}
