export interface Proxy {
  /** The host and port, as the user is told. */
  name: string;
  url: string;
}

const SCHEMES: Record<string, string> = {
  PROXY: 'http',
  HTTPS: 'https',
  SOCKS: 'socks4',
  SOCKS4: 'socks4',
  // The proxy looks the name up, since a closed network's own DNS may not know it.
  SOCKS5: 'socks5h',
};

/** Reads Chromium's answer, such as `PROXY a:8080; DIRECT`. Null stands for no proxy. */
export function parseProxyList(list: string): (Proxy | null)[] {
  return list.split(';').flatMap((entry) => {
    const [kind = '', name = ''] = entry.trim().split(/\s+/);
    if (kind === 'DIRECT') return [null];
    const url = `${SCHEMES[kind] ?? ''}://${name}`;
    return URL.canParse(url) ? [{ name, url }] : [];
  });
}
