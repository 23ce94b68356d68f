import { parseArgs } from 'node:util';

export const LINK_SCHEME = 'siplah';

export type LoginLink = { code: string } | { token: string };

export interface AppArguments {
  /** The arguments' layer of the settings. */
  settings: Record<string, unknown>;
  userDataDir: string | null;
  link: LoginLink | null;
}

/** Reads `siplah://login?code=…` and `siplah://login?token=…`. */
export function parseLoginLink(text: string): LoginLink | null {
  // Codes are often Base64, where a plus sign is not a space.
  const url = URL.parse(text.replaceAll('+', '%2B'));
  if (url?.protocol !== `${LINK_SCHEME}:` || url.hostname.toLowerCase() !== 'login') return null;
  const code = url.searchParams.get('code');
  const token = url.searchParams.get('token');
  if (code) return { code };
  return token ? { token } : null;
}

/** Chromium adds switches of its own and reorders the rest, so anything may come at any position. */
export function parseArguments(argv: readonly string[]): AppArguments {
  const { values, positionals } = parseArgs({
    args: [...argv],
    options: { backend: { type: 'string' }, 'user-data-dir': { type: 'string' } },
    strict: false,
  });
  const userDataDir = values['user-data-dir'];
  return {
    settings: {
      ...(values.backend !== undefined && { backendUrl: values.backend === true ? '' : values.backend }),
      ...(values['allow-lan-http'] === true && { allowLanHttp: true }),
    },
    userDataDir: typeof userDataDir === 'string' && userDataDir !== '' ? userDataDir : null,
    link: positionals.map(parseLoginLink).find((link) => link !== null) ?? null,
  };
}
