// A cookie client that shares nothing with the app's request layer.

// oxlint-disable-next-line typescript/no-explicit-any -- the tests are what checks the answers' shapes
export type Wire = any;

export interface Answer {
  status: number;
  headers: Headers;
  bytes: Buffer;
  body: Wire;
}

/** A header set to null is left out. */
type HeaderChanges = Record<string, string | null>;

export class Client {
  readonly cookies = new Map<string, string>();

  constructor(private readonly server: { url: string }) {}

  get(path: string, headers?: HeaderChanges): Promise<Answer> {
    return this.send('GET', path, undefined, headers);
  }

  post(path: string, body: object | string = {}, headers?: HeaderChanges): Promise<Answer> {
    if (body instanceof FormData || body instanceof URLSearchParams)
      return this.send('POST', path, body, headers);
    const json = typeof body === 'string' ? body : JSON.stringify(body);
    return this.send('POST', path, json, { 'content-type': 'application/json', ...headers });
  }

  put(path: string, body: object): Promise<Answer> {
    return this.send('PUT', path, JSON.stringify(body), { 'content-type': 'application/json' });
  }

  delete(path: string): Promise<Answer> {
    return this.send('DELETE', path, undefined);
  }

  /** The status and message of a write that must be refused. */
  async refusal(path: string, body?: object): Promise<string> {
    const answer = await this.post(path, body);
    if (answer.status < 400) throw new Error(`${path} was not refused`);
    return `${answer.status} ${answer.body.message}`;
  }

  /** The body of a read that must succeed. */
  async read(path: string): Promise<Wire> {
    return succeeded(path, await this.get(path));
  }

  /** The body of a write that must succeed. */
  async write(path: string, body?: object): Promise<Wire> {
    return succeeded(path, await this.post(path, body));
  }

  async send(
    method: string,
    path: string,
    body: RequestInit['body'],
    changes?: HeaderChanges,
  ): Promise<Answer> {
    const headers = Object.entries({
      accept: 'application/json',
      origin: this.server.url,
      cookie: [...this.cookies].map((cookie) => cookie.join('=')).join('; '),
      'x-xsrf-token': decodeURIComponent(this.cookies.get('XSRF-TOKEN') ?? ''),
      ...changes,
    }).filter(([, value]) => value);
    const response = await fetch(this.server.url + path, {
      method,
      body,
      headers,
      redirect: 'manual',
      duplex: 'half',
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name = '', value = ''] = /^([^=]+)=([^;]*)/.exec(cookie) ?? [];
      this.cookies.set(name, value);
    }
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      bytes,
      body: isJson ? JSON.parse(bytes.toString()) : null,
    };
  }
}

function succeeded(path: string, { status, body, bytes }: Answer): Wire {
  if (status >= 300) throw new Error(`${path} answered ${status}: ${bytes.toString()}`);
  return body;
}
