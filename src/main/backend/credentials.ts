import { CookieJar, type SerializedCookieJar } from 'tough-cookie';
import { readJson } from '../storage/stored-json';

function percentDecode(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}

/** One account's cookie jar, and its token where the backend gives one. */
export class Credentials {
  /** It is called after each exchange that changed the credentials. */
  onChange: () => void = () => undefined;
  private lastSeen: string;

  constructor(
    readonly jar: CookieJar = new CookieJar(),
    public token: string | null = null,
    /** The identity provider's own, from single sign-on. It is kept, and no call needs it yet. */
    public ssoToken: string | null = null,
  ) {
    this.lastSeen = this.fingerprint();
  }

  static parse(serialised: string): Credentials {
    const { jar, token, ssoToken } = readJson(serialised) as {
      jar: SerializedCookieJar;
      token: string | null;
      ssoToken?: string | null;
    };
    return new Credentials(CookieJar.deserializeSync(jar), token, ssoToken);
  }

  serialise(): string {
    return JSON.stringify({ jar: this.jar.serializeSync(), token: this.token, ssoToken: this.ssoToken });
  }

  /** The cookie is percent-encoded, and the header must not be. */
  xsrfToken(url: URL): string | null {
    const value = this.jar.getCookiesSync(url.href).find((cookie) => cookie.key === 'XSRF-TOKEN')?.value;
    if (!value) return null;
    const decoded = percentDecode(value);
    // One that no header can carry would fail every write until the cookie expired.
    return /^[ -~]+$/.test(decoded) ? decoded : null;
  }

  takeCookies(from: Credentials): void {
    this.jar.removeAllCookiesSync();
    from.jar.cloneSync(this.jar.store);
    this.reportChange();
  }

  reportChange(): void {
    const current = this.fingerprint();
    if (current === this.lastSeen) return;
    this.lastSeen = current;
    this.onChange();
  }

  /** Leaves out each cookie's last use, which moves on every request. */
  private fingerprint(): string {
    const { cookies } = this.jar.serializeSync();
    return JSON.stringify(cookies.map(({ lastAccessed, ...cookie }) => cookie));
  }
}
