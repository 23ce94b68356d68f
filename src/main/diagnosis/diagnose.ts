// "Uji koneksi". It sends only GETs that change nothing, and its findings quote no value or message of the backend's.
import { isRecord } from '@/shared/api/answers';
import { dialectOf } from '@/shared/api/dialect';
import { readNamed } from '@/shared/api/registry';
import { VERDICTS, type Finding } from '@/shared/bridge/diagnosis';
import type { ServerSettings } from '@/shared/bridge/server-settings';
import { isKnownStatus } from '@/shared/domain/orders/order-status';
import { causeOf, failureIn } from '@/shared/results';
import type { Caller } from '../accounts/accounts';
import { readAnswer } from '../backend/answer';
import { CERTIFICATE_PROBLEM } from '../backend/certificates';
import { Connection, CSRF_PATH, PLAIN_GET } from '../backend/connection';
import { Credentials } from '../backend/credentials';
import type { Server } from '../backend/server';
import type { Task } from '../tasks/tasks';
import { checkDocuments, checkPaging, checkSellerRoutes } from './dialect';
import { explain, finding } from './findings';
import { PROBES, type Probe } from './probes';
import { shapeOf } from './shape';

type Row = Record<string, unknown>;

/** Reachability, certificate and the XSRF cookie, on a session of its own. */
async function checkBasics(server: Server): Promise<{ findings: Finding[]; isReachable: boolean }> {
  const address = await server.address();
  const url = new URL(address.baseUrl + CSRF_PATH);
  const connection = new Connection(server, new Credentials());

  const failure = await connection
    .send({ ...PLAIN_GET, target: CSRF_PATH }, { changesState: false })
    .then((answer) => void readAnswer(answer))
    .catch(failureIn);
  const [proxy] =
    address.isDirect || failure?.kind === 'unreachable' ? [] : await server.network.proxiesFor(url);
  const reached = finding(
    'Sambungan',
    'ok',
    `Server dapat dihubungi${proxy ? ` lewat proxy ${proxy.name}` : ''}.`,
  );
  if (failure?.message.includes(CERTIFICATE_PROBLEM)) {
    return {
      isReachable: false,
      findings: [reached, finding('Sertifikat', 'failed', causeOf(failure))],
    };
  }
  if (failure?.kind === 'unreachable' || failure?.kind === 'maintenance')
    return { isReachable: false, findings: [{ title: 'Sambungan', ...explain(failure) }] };

  const xsrf =
    connection.credentials.xsrfToken(url) !== null
      ? finding('Cookie XSRF', 'ok', 'Server memberikannya.')
      : dialectOf(server.settings).usesToken
        ? finding('Cookie XSRF', 'skipped', 'Tidak diperlukan, karena masuk memakai token.')
        : finding(
            'Cookie XSRF',
            'failed',
            'Server tidak memberikannya, jadi masuk akan ditolak. Periksa alamat server dan asal front end, atau masuk dengan token.',
          );
  const certificate =
    url.protocol === 'https:'
      ? finding('Sertifikat', 'ok', 'Dipercaya, dan sambungannya terenkripsi.')
      : finding('Sertifikat', 'skipped', 'Alamat http:// tidak terenkripsi.');
  return {
    isReachable: true,
    findings: [reached, certificate, { ...xsrf, call: `GET ${CSRF_PATH}` }],
  };
}

const at = (row: unknown, path: string): unknown =>
  path.split('.').reduce((inner, key) => (inner as Row | null | undefined)?.[key], row);

function rowsOf(parsed: unknown): Row[] {
  const list: unknown = isRecord(parsed) && Array.isArray(parsed.rows) ? parsed.rows : parsed;
  return (Array.isArray(list) ? (list as unknown[]) : [list]).filter(isRecord);
}

function differencesIn({ needs = {}, areOrders }: Probe, parsed: unknown): string[] {
  const rows = rowsOf(parsed);
  const lacking = Object.entries(needs).flatMap(([path, wireName]) =>
    rows.some((row) => at(row, path) == null) ? [wireName] : [],
  );
  const unreadable = isRecord(parsed) ? Number(parsed.unreadable) : 0;
  const unknown = rows.flatMap(({ status }) =>
    areOrders && typeof status === 'string' && !isKnownStatus(status)
      ? [/^[a-z_]{1,40}$/.test(status) ? status : '?']
      : [],
  );
  return [
    lacking.length > 0 && `Kolom kosong atau tidak terbaca: ${lacking.join(', ')}.`,
    unreadable > 0 && `${unreadable} baris tidak terbaca.`,
    unknown.length > 0 && `Status yang belum dikenal: ${[...new Set(unknown)].join(', ')}.`,
  ].filter((text) => text !== false);
}

async function tryProbe(probe: Probe, { id, client }: Caller, firstRows: Map<string, Row>): Promise<Finding> {
  const { name, title, after } = probe;
  const operation = readNamed(name);
  const sample = after && firstRows.get(after[0]);
  if (after && !sample) return finding(title, 'skipped', 'Tidak ada contoh data untuk dicoba.');
  const input = operation.input.safeParse(after && sample ? after[1](sample) : (probe.input?.(id) ?? {}));
  const call = input.success ? client.routeFor(operation.routes, input.data)?.call : undefined;
  if (!call?.startsWith('GET ')) return finding(title, 'skipped', 'Tidak dapat dicoba dengan aman.');
  try {
    const data = await client.readRaw(operation, input.data);
    const parsed = operation.output.safeParse(data);
    const differences = parsed.success
      ? differencesIn(probe, parsed.data)
      : ['Bentuk jawabannya tidak dikenal aplikasi.'];
    const [first] = rowsOf(parsed.data);
    if (first) firstRows.set(name, first);
    const verdict = differences.length > 0 ? 'differs' : 'ok';
    return { title, call, verdict, says: differences.join(' ') || 'Sesuai.', shape: shapeOf(data) };
  } catch (error) {
    return { title, call, ...explain(failureIn(error)) };
  }
}

function titledFor({ role }: Caller, found: Finding): Finding {
  return role ? { ...found, title: `${role === 'buyer' ? 'Sekolah' : 'Penjual'}: ${found.title}` } : found;
}

/** `callers` has the server's visitor, and at most one signed-in account of each role. */
export async function diagnose(server: Server, callers: readonly Caller[], task: Task): Promise<Finding[]> {
  task.report({ label: 'Menghubungi server', done: 0, total: 1 });
  const { findings, isReachable } = await checkBasics(server);
  if (!isReachable) return findings;

  const callerFor = ({ role }: Probe): Caller | undefined =>
    callers.find((caller) => caller.role === (role ?? null));
  const probes = PROBES.filter(callerFor);
  const firstRows = new Map<string, Row>();
  const tried: Finding[] = [];
  for (const [index, probe] of probes.entries()) {
    task.signal.throwIfAborted();
    task.report({ label: probe.title, done: index, total: probes.length });
    const caller = callerFor(probe);
    if (caller) tried.push(titledFor(caller, await tryProbe(probe, caller, firstRows)));
  }

  if (tried.every(({ verdict }) => verdict === 'absent' || verdict === 'skipped')) {
    const says = 'Tidak ada satu pun rute SIPLah di alamat ini. Periksa alamat servernya.';
    return [...findings, finding('Alamat server', 'failed', says)];
  }

  const profiles = tried.filter((_finding, index) => probes[index]?.provesSignIn);
  const refused = profiles.find(({ verdict }) => verdict === 'failed' || verdict === 'absent');
  const signIn =
    profiles.length === 0
      ? finding(
          'Masuk',
          'skipped',
          'Belum ada akun yang masuk ke server ini. Masuk, lalu uji lagi untuk memeriksa pesanan dan profil.',
        )
      : finding(
          'Masuk',
          refused ? 'failed' : 'ok',
          refused?.says ?? 'Server mengenali akun yang sedang masuk.',
        );
  const dialect = [await checkSellerRoutes(server)];
  for (const caller of new Set(probes.flatMap((probe) => callerFor(probe) ?? []))) {
    task.signal.throwIfAborted();
    const own = [...(await checkPaging(caller)), ...(await checkDocuments(caller, task))];
    dialect.push(...own.map((found) => titledFor(caller, found)));
  }
  return [...findings, signIn, ...tried, ...dialect];
}

export function reportOf(findings: readonly Finding[], settings: ServerSettings, about: string): string {
  const { backendUrl, frontendOrigin, sellerOrigin, identityFlow, signIn, sellerRoutes } = settings;
  const lines = findings.map(
    ({ title, verdict, says, call, status }) =>
      `[${VERDICTS[verdict]}] ${title}: ${says}${call ? ` (${call}${status ? `, ${status}` : ''})` : ''}`,
  );
  const shapes = findings.flatMap(({ call, shape }) =>
    shape === undefined ? [] : [`${call ?? ''}\n${JSON.stringify(shape)}\n`],
  );
  const setup = JSON.stringify({
    backendUrl,
    frontendOrigin,
    sellerOrigin,
    identityFlow,
    signIn,
    sellerRoutes,
  });
  return [
    'Laporan uji koneksi',
    about,
    'Tidak memuat data pribadi: hanya nama kolom dan jenis isinya.',
    setup,
    '',
    ...lines,
    '',
    'Bentuk jawaban',
    '',
    ...shapes,
  ].join('\n');
}
