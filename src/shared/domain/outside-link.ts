export const MAX_LINK_LENGTH = 2000;

export interface OutsideLink {
  href: string;
  kind: 'site' | 'mail';
  /** The host, in punycode so that a look-alike shows, or the e-mail address. */
  destination: string;
}

/** Null for a link that may not leave the app. */
export function outsideLink(address: string): OutsideLink | null {
  const url = URL.parse(address);
  if (!url || url.href.length > MAX_LINK_LENGTH) return null;
  // A name before the host serves only to pass one site off as another.
  if (url.protocol === 'https:' && url.username === '' && url.password === '')
    return { href: url.href, kind: 'site', destination: url.host };
  // The address alone: some mail programs attach a local file that the query names.
  if (url.protocol === 'mailto:' && /^\w[\w.+-]*@[\w.-]+$/.test(url.pathname))
    return { href: `mailto:${url.pathname}`, kind: 'mail', destination: url.pathname };
  return null;
}
