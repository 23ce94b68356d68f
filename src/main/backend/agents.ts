import http from 'node:http';
import https from 'node:https';
import type { SecureContext } from 'node:tls';
import type { ProxyLogin } from '@/shared/bridge/state';
import type { Proxy } from './proxies';

export interface Way {
  isSecure: boolean;
  proxy: Proxy | null;
  login: ProxyLogin | null;
  keepAlive: boolean;
}

/** The proxy libraries load on first use, since most PCs never need them. */
export async function createAgent(
  { isSecure, proxy, login, keepAlive }: Way,
  trust: () => Promise<SecureContext>,
): Promise<http.Agent> {
  if (!proxy) return new (isSecure ? https : http).Agent({ keepAlive });
  const url = new URL(proxy.url);
  if (url.protocol.startsWith('socks')) {
    const { SocksProxyAgent } = await import('socks-proxy-agent');
    return new SocksProxyAgent(url, { keepAlive });
  }
  url.username = encodeURIComponent(login?.username ?? '');
  url.password = encodeURIComponent(login?.password ?? '');
  if (!isSecure) return new http.Agent({ keepAlive, proxyEnv: { HTTP_PROXY: url.href } });
  // Node's own tunnel would not say which kinds of password the proxy takes.
  const { HttpsProxyAgent } = await import('https-proxy-agent');
  return new HttpsProxyAgent(url, { keepAlive, secureContext: await trust(), rejectUnauthorized: true });
}
