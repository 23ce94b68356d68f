// Laravel's session and CSRF token, and Sanctum's bearer tokens.
import { randomBytes } from 'node:crypto';
import type { Recorded } from '../scripted-server';

export type Role = 'buyer' | 'seller';

export interface Session {
  id: string;
  csrf: string;
  role: Role | null;
}

/** Base64 that always ends in `=`, so that its cookie ends in `%3D`. */
const secret = (): string => randomBytes(32).toString('base64');

export function cookie({ headers }: Recorded, name: string): string {
  const pair = headers.cookie?.split('; ').find((candidate) => candidate.startsWith(`${name}=`));
  return decodeURIComponent(pair?.slice(name.length + 1) ?? '');
}

/** Sanctum starts a session only for a front end that it knows: the backend's own host, or one of its sites. */
export function isFromFrontend({ headers }: Recorded, sites: string[]): boolean {
  const source = `${(headers.referer ?? headers.origin ?? '').replace(/^https?:\/\//, '')}/`;
  return [headers.host, ...sites.map((site) => new URL(site).host)].some((host) =>
    source.startsWith(`${host}/`),
  );
}

export function cookiesFor(request: Recorded, { id, csrf, role }: Session): string[] {
  const attributes = 'Max-Age=7200; path=/; samesite=lax';
  const cookies = [
    `XSRF-TOKEN=${encodeURIComponent(csrf)}; ${attributes}`,
    `laravel_session=${encodeURIComponent(id)}; ${attributes}; httponly`,
  ];
  // The site's script reads this one to learn that a profile is worth asking for.
  if (role === 'buyer') cookies.push(`buyer-read=1; ${attributes}`);
  else if (cookie(request, 'buyer-read')) cookies.push('buyer-read=; Max-Age=0; path=/');
  return cookies;
}

export class Sessions {
  private readonly sessions = new Map<string, Session>();
  private readonly tokens = new Map<string, Role>();

  /** The request's session, or a new one when it has none that is still alive. */
  resume(request: Recorded): Session {
    const session = this.sessions.get(cookie(request, 'laravel_session'));
    if (session) return session;
    const fresh = { id: secret(), csrf: secret(), role: null };
    this.sessions.set(fresh.id, fresh);
    return fresh;
  }

  /** Signing in or out changes both the id and the CSRF token. */
  regenerate(session: Session, role: Role | null): void {
    this.sessions.delete(session.id);
    Object.assign(session, { id: secret(), csrf: secret(), role });
    this.sessions.set(session.id, session);
  }

  issueToken(role: Role): string {
    const token = `${this.tokens.size + 1}|${randomBytes(20).toString('hex')}`;
    this.tokens.set(token, role);
    return token;
  }

  bearerRole({ headers }: Recorded): Role | null {
    return this.tokens.get(headers.authorization?.replace(/^Bearer /, '') ?? '') ?? null;
  }

  expireAll(): void {
    this.sessions.clear();
    this.tokens.clear();
  }
}
