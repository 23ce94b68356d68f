// Chromium finds the proxy for main's calls. It also loads the outside pages itself, by the same rules.
import { app, session, type Session, type WebContents } from 'electron';
import type { ProxyLogin } from '@/shared/bridge/state';
import { explainCertificate } from '../backend/certificates';
import type { Network } from '../backend/network';
import type { ProxyLogins } from '../backend/proxy-logins';
import type { ProxyConfig } from '../settings/policy/policy';
import { logError } from './log';

let policyProxy: ProxyConfig | null = null;
let ownNetwork: Network | null = null;

/** Without a policy on it, a session follows the system's settings. */
export async function followProxyPolicy(target: Session): Promise<void> {
  if (policyProxy) await target.setProxy(policyProxy);
}

export async function proxyResolver(config: ProxyConfig | null): Promise<(url: string) => Promise<string>> {
  policyProxy = config;
  await followProxyPolicy(session.defaultSession);
  return (url) => session.defaultSession.resolveProxy(url);
}

/** Chromium's code is the same for a refused password and a blocked site, and ignores the policy's authorities. */
export async function explainFailedPage(url: string, code: string): Promise<string> {
  const obstacle = /PROXY|TUNNEL|SOCKS|AUTH|CERT/.test(code)
    ? await ownNetwork?.obstacleTo(new URL(url))
    : null;
  return obstacle ?? explainCertificate(code) ?? 'Periksa koneksi internet.';
}

export function shareNetworkWithWindows(network: Network, proxyLogins: ProxyLogins): void {
  ownNetwork = network;
  const offered = new WeakMap<WebContents, Map<string, ProxyLogin>>();
  async function loginFor(page: WebContents, url: string, proxy: string): Promise<ProxyLogin | null> {
    const login = await proxyLogins.get(proxy);
    const earlier = offered.get(page) ?? new Map<string, ProxyLogin>();
    // Chromium keeps a password that works, so being asked again for one address means that it did not.
    if (login && earlier.get(url) !== login) {
      offered.set(page, earlier.set(url, login));
      return login;
    }
    await proxyLogins.refuse(proxy, login);
    return null;
  }

  app.on('login', (event, page, { url }, { isProxy, host, port }, answer) => {
    if (!isProxy || !page) return;
    event.preventDefault();
    loginFor(page, url, `${host}:${port}`).then(
      (login) => answer(login?.username, login?.password),
      logError,
    );
  });
  app.on('certificate-error', (event, _page, url, error, certificate, answer) => {
    if (error !== 'net::ERR_CERT_AUTHORITY_INVALID') return;
    event.preventDefault();
    network.vouchesFor(new URL(url), certificate.data).then(answer, () => answer(false));
  });
}
