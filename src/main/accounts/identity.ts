// A school signs in on the ministry's page, which sends it back to the operator's site with a code.
import { getPublicSuffix } from 'tough-cookie';
import { isRecord } from '@/shared/api/answers';
import { dialectOf } from '@/shared/api/dialect';
import type { ServerView } from '@/shared/bridge/state';
import { FailureError, failureError } from '@/shared/results';
import { readAnswer } from '../backend/answer';
import type { Connection } from '../backend/connection';
import type { Server } from '../backend/server';

export interface IdentityPage {
  url: string;
  /** They go to the page's own origin alone. */
  headers: Record<string, string>;
  /** The code, when the page is about to leave for the operator's site. */
  codeIn: (address: string) => string | null;
}

const missingSetting = (what: string): FailureError =>
  failureError(
    'not-offered',
    `${what} untuk server ini belum diisi. Isi di Pengaturan, atau tanyakan kepada teknisi.`,
  );

const siteOf = ({ hostname }: URL): string =>
  /^[\d.]+$|^\[/.test(hostname)
    ? hostname
    : (getPublicSuffix(hostname, { ignoreError: true, allowSpecialUseDomain: true }) ?? hostname);

export async function identityPageOf({
  server,
  view,
}: {
  server: Server;
  view: ServerView;
}): Promise<IdentityPage> {
  const { baseUrl, headers } = await server.address();
  const { identityUrl, frontendOrigin } = server.settings;
  const url = identityUrl ?? (view.practice ? `${baseUrl}/practice/identity` : null);
  if (url === null) throw missingSetting('Halaman masuk Dapodik');
  const operator = [new URL(baseUrl), new URL(frontendOrigin ?? baseUrl)];
  return {
    url,
    headers: identityUrl === null ? headers : {},
    codeIn(address) {
      // Codes are often Base64, where a plus sign is not a space.
      const target = URL.parse(address.replaceAll('+', '%2B'));
      if (!target) return null;
      // A hop through another provider carries a code too, which is meant for the ministry's page.
      const isOperators = operator.some(
        (own) =>
          own.origin === target.origin ||
          (siteOf(own) === siteOf(target) && target.origin !== new URL(url).origin),
      );
      return (isOperators && target.searchParams.get('code')) || null;
    },
  };
}

/** Login version 2 and single sign-on first exchange the code, at an address outside the backend. */
export async function exchangeCode(
  connection: Connection,
  code: string,
  isPractice: boolean,
): Promise<{ data: unknown; token: string | null }> {
  const { settings } = connection.server;
  const simulated = `${(await connection.server.address()).baseUrl}/practice/identity/${dialectOf(settings).codeExchange}`;
  const url = settings.exchangeUrl ?? (isPractice ? simulated : null);
  if (url === null) throw missingSetting('Alamat penukar kode');
  try {
    const answer = await connection.postOutside(new URL(url), { code });
    readAnswer(answer);
    const raw = parseOrKeep(answer.body.toString());
    const given = isRecord(raw) ? raw : {};
    return { data: given.data ?? raw, token: typeof given.token === 'string' ? given.token : null };
  } catch (error) {
    if (!(error instanceof FailureError)) throw error;
    const { kind } = error.failure;
    // Another host has no say over this backend's sign-in or maintenance.
    throw new FailureError({
      ...error.failure,
      kind: kind === 'signed-out' || kind === 'maintenance' ? 'rejected' : kind,
      title: 'Request Gagal',
    });
  }
}

function parseOrKeep(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text.trim();
  }
}
