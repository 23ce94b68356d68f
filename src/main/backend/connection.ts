import { dialectOf } from '@/shared/api/dialect';
import { frontEndOf } from '@/shared/bridge/server-settings';
import type { Role } from '@/shared/domain/orders/order-actions';
import { BackendError, genericMessage } from './backend-error';
import { Credentials } from './credentials';
import type { Encoded } from './encode';
import { staticBase, type Server, type ServerAddress } from './server';
import type { Exchange, RawAnswer } from './transport';

const MAX_REDIRECTS = 5;
export const CSRF_PATH = '/public/csrf-cookie';
/** From the backend these sign the account out or start maintenance. Another host has no such say. */
const BACKEND_ONLY_STATUSES = [401, 503];

function fileHostError(status: number): BackendError {
  const message = genericMessage(status, 'Server lain yang menyimpan data ini tidak dapat melayani.');
  return new BackendError({ kind: 'server', status, message }, 'none');
}

export interface SendOptions {
  changesState: boolean;
  /** The media types that are accepted besides JSON. */
  download?: string;
  onProgress?: Exchange['onProgress'];
}

type Outgoing = Pick<Encoded, 'method' | 'contentType' | 'body' | 'isUpload'>;
export const PLAIN_GET: Outgoing = { method: 'GET', contentType: null, body: null, isUpload: false };

/** One account's session with a Laravel backend: its headers, cookies, XSRF token and redirects. */
export class Connection {
  private csrfRefresh: Promise<RawAnswer> | null = null;

  constructor(
    readonly server: Server,
    readonly credentials: Credentials,
    private readonly role: Role | null = null,
  ) {}

  async send(request: Encoded, options: SendOptions): Promise<RawAnswer> {
    const address = await this.server.address();
    const url = new URL(address.baseUrl + request.target);
    const attempt = (): Promise<RawAnswer> => this.follow(address, url, request, options);
    if (request.method === 'GET') return attempt();

    const usesCookies = !dialectOf(this.server.settings).usesToken && this.credentials.token === null;
    if (usesCookies && this.credentials.xsrfToken(url) === null) await this.refreshCsrf(address);
    const sentToken = this.credentials.xsrfToken(url);
    const answer = await attempt();
    if (answer.status !== 419) return answer;
    // A 419 comes before the handler runs, so this one replay cannot double anything.
    if (this.credentials.xsrfToken(url) === sentToken) await this.refreshCsrf(address);
    return attempt();
  }

  /** A file by its address, which the caller has already vetted. */
  async fetchFile(url: URL, mediaTypes: string): Promise<RawAnswer> {
    const address = await this.server.address();
    // A shop can name any route as its picture, and some GETs change state: only stored files get the sign-in.
    const isStored = url.href.startsWith(`${staticBase(this.server, address)}/`);
    const connection = isStored ? this : new Connection(this.server, new Credentials());
    return connection.follow(address, url, PLAIN_GET, { changesState: false, download: mediaTypes });
  }

  /** JSON to an address that is not a route of the backend's, and so gets none of the account's credentials. */
  postOutside(url: URL, json: object): Promise<RawAnswer> {
    const headers = {
      'user-agent': 'siplah-desktop',
      accept: 'application/json',
      'content-type': 'application/json',
    };
    const body = Buffer.from(JSON.stringify(json));
    return this.server.network.send({
      method: 'POST',
      url,
      headers,
      body,
      jar: null,
      changesState: true,
      isTransfer: false,
    });
  }

  /** Writes that fail together share one call. */
  private async refreshCsrf(address: ServerAddress): Promise<void> {
    const url = new URL(address.baseUrl + CSRF_PATH);
    this.csrfRefresh ??= this.follow(address, url, PLAIN_GET, { changesState: false }).finally(() => {
      this.csrfRefresh = null;
    });
    try {
      await this.csrfRefresh;
    } catch (error) {
      // The write itself has not reached its handler.
      throw error instanceof BackendError && error.effect !== 'none'
        ? new BackendError(error.failure, 'none')
        : error;
    }
  }

  /** Only reads follow redirects: got would repeat a write, and carry the XSRF token to other origins. */
  private async follow(
    address: ServerAddress,
    first: URL,
    request: Outgoing,
    options: SendOptions,
  ): Promise<RawAnswer> {
    const mayRepeat = request.method === 'GET' && !options.changesState;
    let url = first;
    for (let hops = 0; ; hops++) {
      const answer = await this.exchangeWith(address, url, request, options);
      const redirected = mayRepeat && hops < MAX_REDIRECTS && answer.status >= 300 && answer.status < 400;
      const next =
        redirected && answer.headers.location ? URL.parse(answer.headers.location, url.href) : null;
      if (!next || (next.protocol !== 'https:' && next.protocol !== url.protocol)) return answer;
      url = next;
    }
  }

  private async exchangeWith(
    address: ServerAddress,
    url: URL,
    request: Outgoing,
    options: SendOptions,
  ): Promise<RawAnswer> {
    const isBackend = url.origin === new URL(address.baseUrl).origin;
    const outgoing: Exchange = {
      method: request.method,
      url,
      headers: {
        'user-agent': 'siplah-desktop',
        // JSON first, on downloads too: otherwise Laravel answers a failure with a redirect.
        accept: options.download ? `application/json, ${options.download}` : 'application/json',
        ...(request.contentType && { 'content-type': request.contentType }),
        ...(isBackend && this.backendHeaders(address, url, request)),
      },
      body: request.body,
      jar: isBackend ? this.credentials.jar : null,
      changesState: options.changesState,
      isDirect: isBackend && address.isDirect,
      isTransfer: request.isUpload || options.download !== undefined,
      onProgress: request.isUpload ? options.onProgress : undefined,
    };
    try {
      const answer = await this.server.network.send(outgoing);
      if (isBackend) this.server.observe?.(answer);
      else if (BACKEND_ONLY_STATUSES.includes(answer.status)) throw fileHostError(answer.status);
      return answer;
    } finally {
      this.credentials.reportChange();
    }
  }

  private backendHeaders(address: ServerAddress, url: URL, { method }: Outgoing): Record<string, string> {
    // Sanctum honours cookies only when these name a front end that it knows.
    const origin = frontEndOf(this.server.settings, this.role) ?? url.origin;
    // Read now, not earlier: the token changes at sign-in.
    const xsrf = method === 'GET' ? null : this.credentials.xsrfToken(url);
    const { token } = this.credentials;
    return {
      ...address.headers,
      'x-requested-with': 'XMLHttpRequest',
      origin,
      referer: `${origin}/`,
      ...(xsrf && { 'x-xsrf-token': xsrf }),
      ...(token && { authorization: `Bearer ${token}` }),
    };
  }
}
