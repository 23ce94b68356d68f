// "Simpan laporan diagnostik". It is built from a list of what may go in, and names no person, school or order.
import { readFile, stat } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import type { AppState, ServerView } from '@/shared/bridge/state';
import { FailureError } from '@/shared/results';
import type { Accounts } from '../accounts/accounts';
import type { Network } from '../backend/network';
import type { Data } from '../data/data';
import { redact } from './redact';

const STORES = ['settings.json', 'accounts.json', 'proxy.json', 'work.db', 'cache.db'];
const MAX_LOG_LINES = 600;
const HIDDEN = '[redacted]';

export interface RunningApp extends Pick<Data, 'unsentWork'> {
  state: () => AppState;
  accounts: Accounts;
  network: Network;
}

export interface ReportSources {
  /** The app and its runtime, a line each. */
  about: string[];
  dataDir: string;
  cacheDir?: string;
  logFiles: string[];
  /** It fails when the app could not start, which is when a report is needed most. */
  core: Promise<RunningApp>;
}

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
const yesNo = (flag: boolean): string => (flag ? 'ya' : 'tidak');

/** An error's message may quote anything, so what is left of it is its own plain words. */
function withoutPrivate(line: string, names: readonly string[]): string {
  const frame = /^\s+at (?:async )?([\w$.<>[\] ]+ )?\(?(?:.*[\\/])?([\w.:-]+:\d+:\d+)\)?$/.exec(line);
  if (frame) return `    at ${frame[1] ?? ''}${frame[2] ?? ''}`;
  const [, time = '', message = ''] = /^(\[[\d :.-]+\] )?(.*)$/s.exec(line) ?? [];
  // Paths go first, since one that has lost its user's name no longer looks like a path.
  const pathless = redact(message)
    .replace(/(?<!\w)(["'“`]).*(\1|”)/g, HIDDEN)
    .replace(/(?:\b[A-Z]:[\\/]|\\\\|(?<![\w:/])\/(?=\w)|file:\/\/).*/gi, HIDDEN)
    .replace(/\S+@\S+/g, HIDDEN);
  return time + names.reduce((rest, name) => rest.replaceAll(name, HIDDEN), pathless);
}

async function serverLines(core: RunningApp, view: ServerView): Promise<string[]> {
  const { backendUrl, frontendOrigin, identityFlow, signIn, sellerRoutes } = view.settings;
  const accounts = core.accounts.views.filter(({ serverId }) => serverId === view.id);
  const proxies = view.embedded ? [null] : await core.network.proxiesFor(new URL(backendUrl)).catch(() => []);
  const unsent = await Promise.all(accounts.map(({ id }) => core.unsentWork(id)));
  return [
    view.embedded
      ? view.name
      : JSON.stringify({ backendUrl, frontendOrigin, identityFlow, signIn, sellerRoutes }),
    `  Terhubung: ${yesNo(!view.offline)}. Pemeliharaan: ${yesNo(view.maintenance)}.`,
    `  Jalur: ${proxies.map((proxy) => proxy?.url ?? 'langsung').join(', ') || 'tidak diketahui'}`,
    ...unsent.map(
      ({ drafts, queued, unknownWrites }, index) =>
        `  Akun ${accounts[index]?.role === 'buyer' ? 'sekolah' : 'penjual'}: ${drafts} draf, ${queued} dalam antrean, ${unknownWrites} belum pasti`,
    ),
  ];
}

async function stateLines(core: RunningApp): Promise<string[]> {
  const { policy, servers, credentialProtection, archiveProblem, proxyChallenge, warnings } = core.state();
  return [
    `Kebijakan: ${policy ? policy.keys.join(', ') || 'kosong' : 'tidak ada'}`,
    `Data masuk dienkripsi: ${yesNo(credentialProtection === 'keyring')}`,
    `Folder arsip bermasalah: ${yesNo(archiveProblem !== null)}`,
    `Proxy menunggu sandi: ${yesNo(proxyChallenge !== null)}`,
    ...warnings.map((warning) => `Peringatan: ${warning.replaceAll(os.homedir(), '~')}`),
    '',
    '== Server',
    ...(await Promise.all(servers.map((view) => serverLines(core, view)))).flat(),
  ];
}

export async function supportReport(sources: ReportSources): Promise<string> {
  const { about, dataDir, cacheDir = dataDir, logFiles, core } = sources;
  const started = await core.catch((error: unknown) => ({ error }));
  const hasFailed = 'error' in started;
  const names = [
    os.homedir(),
    ...(hasFailed ? [] : started.accounts.views.flatMap(({ name, organisation }) => [name, organisation])),
  ].filter((name) => name.length > 2);
  const failure = (error: unknown): string =>
    error instanceof FailureError
      ? redact(error.message.replaceAll(os.homedir(), '~'))
      : withoutPrivate(String(error), names);
  const sizes = STORES.map(async (name) => {
    const found = await stat(path.join(name === 'cache.db' ? cacheDir : dataDir, name)).catch(() => null);
    return `${name}: ${found ? megabytes(found.size) : 'tidak ada'}`;
  });
  const logs = await Promise.all(logFiles.map((file) => readFile(file, 'utf8').catch(() => '')));
  const log = logs.join('').split(/\r?\n/).filter(Boolean).slice(-MAX_LOG_LINES);
  return [
    'Laporan diagnostik Siplah Desktop',
    'Tidak memuat nama, sandi, cookie, isi pesanan, maupun dokumen.',
    `Dibuat: ${new Date().toISOString()} (${Intl.DateTimeFormat().resolvedOptions().timeZone})`,
    '',
    '== Aplikasi dan komputer',
    ...about,
    `Sistem: ${os.type()} ${os.release()} ${os.arch()}, ${os.availableParallelism()} inti`,
    `Memori: ${megabytes(os.totalmem())}, ${megabytes(os.freemem())} bebas`,
    ...(hasFailed ? [`Gagal dimulai: ${failure(started.error)}`] : await stateLines(started)),
    '',
    '== Berkas data',
    ...(await Promise.all(sizes)),
    '',
    '== Catatan galat',
    ...(log.length > 0 ? log.map((line) => withoutPrivate(line, names)) : ['Kosong.']),
    '',
  ].join(os.EOL);
}
