// Cookies pass between an account's jar and its window on the operator's site, each within its own domain.
import { Cookie, CookieJar, domainMatch } from 'tough-cookie';

/** The site's script asks who is signed in only when this cookie exists. */
export const BUYER_MARK = 'buyer-read';

/** As Chromium lists it. A domain cookie's `domain` starts with a dot. */
export interface WindowCookie {
  name: string;
  value: string;
  domain?: string;
  hostOnly?: boolean;
  path?: string;
  secure?: boolean;
  httpOnly?: boolean;
  /** It counts seconds since 1970, as Chromium does. */
  expirationDate?: number;
  sameSite: 'unspecified' | 'no_restriction' | 'lax' | 'strict';
}

const SAME_SITE = { unspecified: undefined, no_restriction: 'none', lax: 'lax', strict: 'strict' } as const;

/** They get no expiry, since the jar gives them anew at each visit. */
export function cookiesForWindow(
  jar: CookieJar,
  urls: readonly string[],
): (WindowCookie & { url: string })[] {
  return urls.flatMap((url) =>
    jar.getCookiesSync(url, { allPaths: true }).map((cookie) => ({
      url,
      name: cookie.key,
      value: cookie.value,
      ...(!cookie.hostOnly && { domain: `.${cookie.domain ?? ''}` }),
      path: cookie.path ?? '/',
      secure: cookie.secure,
      httpOnly: cookie.httpOnly,
      sameSite:
        (['no_restriction', 'lax', 'strict'] as const).find((each) => SAME_SITE[each] === cookie.sameSite) ??
        'unspecified',
    })),
  );
}

/** Only the cookies of these addresses. Those of the ministry's page, or of any other site, stay behind. */
export function jarFromWindow(cookies: readonly WindowCookie[], urls: readonly string[]): CookieJar {
  const jar = new CookieJar();
  for (const { name: key, value, hostOnly, path, secure, httpOnly, expirationDate, ...cookie } of cookies) {
    const domain = (cookie.domain ?? '').replace(/^\./, '');
    const url = urls.find((each) => {
      const { hostname } = new URL(each);
      return hostOnly ? hostname === domain : domainMatch(hostname, domain);
    });
    if (url === undefined) continue;
    const kept = new Cookie({
      key,
      value,
      domain: hostOnly ? null : domain,
      path: path ?? '/',
      secure,
      httpOnly,
      expires: expirationDate === undefined ? 'Infinity' : new Date(expirationDate * 1000),
      sameSite: SAME_SITE[cookie.sameSite],
    });
    jar.setCookieSync(kept, url, { ignoreError: true });
  }
  return jar;
}
