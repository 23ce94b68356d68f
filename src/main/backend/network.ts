import { X509Certificate } from 'node:crypto';
import type { Agent } from 'node:http';
import type { SecureContext } from 'node:tls';
import { createAgent, type Way } from './agents';
import { Obstacle, unreachable } from './backend-error';
import { trustContext } from './certificates';
import { parseProxyList, type Proxy } from './proxies';
import type { ProxyLogins } from './proxy-logins';
import {
  exchange,
  NotConnected,
  ProxyRefusal,
  type Exchange,
  type RawAnswer,
  type Timeouts,
} from './transport';

/** A proxy that did not connect goes to the end of its list for this long. */
const SHUN_MS = 300_000;

export interface NetworkOptions {
  timeouts: Timeouts;
  /** Chromium's answer for an address, from the system's settings or the policy. */
  resolveProxy: (url: string) => Promise<string>;
  extraCertificates: readonly string[];
  logins: ProxyLogins;
}

/** This PC's way to the internet: its proxies, their passwords, and whom it trusts. */
export class Network {
  private readonly agents = new Map<string, Promise<Agent>>();
  private readonly shunnedUntil = new Map<string, number>();
  private context: Promise<SecureContext> | undefined;
  private challengedOrigin: string | null = null;

  constructor(private readonly options: NetworkOptions) {}

  /** Lists the proxies in the order to try them. Null stands for no proxy. */
  async proxiesFor(url: URL): Promise<(Proxy | null)[]> {
    // The origin alone: a PAC script is not the app's, and a path may hold a token.
    const list = parseProxyList(await this.options.resolveProxy(`${url.origin}/`).catch(() => ''));
    if (list.length === 0)
      throw new Obstacle(
        'Pengaturan proxy komputer ini tidak dapat diambil atau dipakai. Pastikan komputer tersambung ke jaringan yang biasa, atau hubungi teknisi.',
      );
    const isShunned = (proxy: Proxy | null): number =>
      Number(proxy !== null && (this.shunnedUntil.get(proxy.url) ?? 0) > performance.now());
    return list.toSorted((one, other) => isShunned(one) - isShunned(other));
  }

  /** The next proxy is tried only when nothing can have been sent, so this never repeats a write. */
  async send(request: Exchange): Promise<RawAnswer> {
    const proxies = request.isDirect ? [null] : await this.proxiesFor(request.url);
    for (const proxy of proxies) {
      try {
        const answer = await this.sendThrough(proxy, request);
        if (request.url.origin === this.challengedOrigin) this.options.logins.withdrawChallenge();
        return answer;
      } catch (error) {
        if (!(error instanceof NotConnected)) throw error;
        if (proxy) this.shunnedUntil.set(proxy.url, performance.now() + SHUN_MS);
      }
    }
    const proxy = proxies.find((each) => each !== null);
    throw proxy
      ? new Obstacle(
          `Server tidak dapat dihubungi lewat proxy ${proxy.name}. Periksa koneksi dan pengaturan proxy.`,
        )
      : unreachable('Server tidak dapat dihubungi. Periksa koneksi internet.', 'none');
  }

  /**
   * For a window's page, since Chromium cannot be given the policy's certificates: whether this very
   * certificate passes the app's own check, on a connection of its own.
   */
  async vouchesFor(url: URL, pem: string): Promise<boolean> {
    if (this.options.extraCertificates.length === 0) return false;
    let checked: X509Certificate | undefined;
    await this.ping(url, (certificate) => (checked = certificate)).catch(() => undefined);
    return checked?.raw.equals(new X509Certificate(pem).raw) === true;
  }

  /** Why a window's page did not load, where Chromium has only a code. A proxy gets to ask for its password. */
  obstacleTo(url: URL): Promise<string | null> {
    return this.ping(url).then(
      () => null,
      (error: unknown) => (error instanceof Obstacle ? error.text : null),
    );
  }

  close(): void {
    for (const agent of this.agents.values()) void agent.then((each) => each.destroy());
  }

  /** Asks for the site's front page on a new connection, with nothing of the user's. */
  private ping(url: URL, onCertificate?: Exchange['onCertificate']): Promise<RawAnswer> {
    return this.send({
      method: 'GET',
      url: new URL(url.origin),
      headers: {},
      body: null,
      jar: null,
      isTransfer: false,
      changesState: true,
      onCertificate,
    });
  }

  private async sendThrough(proxy: Proxy | null, request: Exchange): Promise<RawAnswer> {
    const { logins, timeouts } = this.options;
    const login = proxy && (await logins.get(proxy.name));
    const isSecure = request.url.protocol === 'https:';
    // A write opens its own connection. A pooled one that died while idle fails just like a lost answer,
    // whereas a failure to connect proves that nothing was sent.
    const way = {
      isSecure,
      proxy,
      login,
      keepAlive: !request.changesState,
    };
    const agent = await this.agentFor(way);
    try {
      const trust = isSecure ? await this.trust() : null;
      return await exchange(request, { agent, trust, hasProxyLogin: login !== null, timeouts });
    } catch (error) {
      if (!(error instanceof ProxyRefusal)) throw error;
      const name = proxy ? `Proxy ${proxy.name}` : 'Proxy jaringan ini';
      if (!(error.status >= 400 && error.status < 500)) throw new NotConnected();
      if (error.schemes === null || !proxy)
        throw new Obstacle(`${name} tidak mengizinkan ${request.url.host}. Minta teknisi membukanya.`);
      if (!/\bbasic\b/i.test(error.schemes))
        throw new Obstacle(
          `${name} meminta cara masuk yang tidak didukung aplikasi ini. Minta teknisi mengizinkan ${request.url.host} tanpa sandi, atau dengan cara Basic.`,
        );
      this.challengedOrigin = request.url.origin;
      await logins.refuse(proxy.name, login);
      throw new Obstacle(`${name} meminta nama pengguna dan kata sandi.`);
    }
  }

  private agentFor(way: Way): Promise<Agent> {
    const create = (): Promise<Agent> => createAgent(way, () => this.trust());
    if (!way.keepAlive) return create();
    const key = JSON.stringify(way);
    const agent = this.agents.get(key) ?? create();
    this.agents.set(key, agent);
    return agent;
  }

  private trust(): Promise<SecureContext> {
    return (this.context ??= trustContext(this.options.extraCertificates));
  }
}
