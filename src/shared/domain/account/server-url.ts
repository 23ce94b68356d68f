const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const PRIVATE_NETWORK = /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}$/;

/**
 * A server's address without its trailing slash, or null when credentials may not go there. Plain HTTP is
 * only for this PC, or a training room's server given by its private address.
 */
export function normaliseServerUrl(text: string): string | null {
  const url = URL.parse(text.trim());
  if (!url || url.username || url.password) return null;
  const isLocal = LOOPBACK.test(url.hostname) || PRIVATE_NETWORK.test(url.hostname);
  if (url.protocol !== 'https:' && !(url.protocol === 'http:' && isLocal)) return null;
  return url.origin + url.pathname.replace(/\/+$/, '');
}

/** Passwords sent there can be read by anyone on the same network. */
export function isPlainLan(text: string): boolean {
  const url = URL.parse(text.trim());
  return url?.protocol === 'http:' && PRIVATE_NETWORK.test(url.hostname);
}

/** Whether a window that is sent from `start` may go to `address`. Only a server on this PC may lead on without HTTPS. */
export function mayFollow(address: string, start: string): boolean {
  const [target, from] = [URL.parse(address), new URL(start)];
  if (target?.protocol !== 'http:') return target?.protocol === 'https:';
  const isOnThisPc = ({ protocol, hostname }: URL): boolean =>
    protocol === 'http:' && LOOPBACK.test(hostname);
  return target.origin === from.origin || (isOnThisPc(from) && isOnThisPc(target));
}
