import { parseArgs } from 'node:util';

export const LINK_SCHEME = 'siplah';

export const USAGE = `Usage: siplah-desktop [OPTIONS] [siplah://login?...]

  --backend=URL        Use that backend, unless this PC's policy names one
  --allow-lan-http     Accept a plain HTTP backend at a private address
  --user-data-dir=DIR  Keep all data in DIR
  --tray               Start in the tray, without a window
  --quit               Close the running app, and wait until it has gone
  --help, --version
`;

export type LoginLink = { code: string } | { token: string };

export interface AppArguments {
  /** The arguments' layer of the settings. */
  settings: Record<string, unknown>;
  userDataDir: string | null;
  link: LoginLink | null;
  /** What the app should do instead of starting. */
  asks: 'quit' | 'help' | 'version' | null;
  inTray: boolean;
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
    // The MSI passes `--quit --version`, so that a release without `--quit` exits instead of starting.
    asks: (['quit', 'help', 'version'] as const).find((name) => values[name] === true) ?? null,
    inTray: values.tray === true,
  };
}
