import { once } from 'node:events';
import tls from 'node:tls';
import { Worker } from 'node:worker_threads';
import { formatLongDate } from '@/shared/domain/dates';

const NOT_TRUSTED =
  'Penerbitnya tidak dikenal komputer ini. Jika jaringan ini memakai penyaring, minta teknisi memasang sertifikat penyaring itu. Di Wi-Fi umum, masuk dahulu lewat peramban.';

const OTHER_NAME =
  'Sertifikat itu dibuat untuk alamat lain. Periksa alamat server. Di Wi-Fi umum, masuk dahulu lewat peramban.';

/** The keys are the error codes of Node and of Chromium. */
const CAUSES: Record<string, string> = {
  ERR_TLS_CERT_ALTNAME_INVALID: OTHER_NAME,
  ERR_CERT_COMMON_NAME_INVALID: OTHER_NAME,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: `${NOT_TRUSTED} Bisa juga server tidak mengirim sertifikat perantaranya.`,
};

const OUT_OF_DATE: Record<string, string> = {
  CERT_HAS_EXPIRED: 'masa berlakunya sudah habis',
  CERT_NOT_YET_VALID: 'sertifikat itu belum berlaku',
  ERR_CERT_DATE_INVALID: 'sertifikat itu tidak sedang berlaku',
};

/** TLS goes by the PC's own clock, so that is the date to show. */
function blameClock(finding: string): string {
  const today = formatLongDate(new Date().toISOString());
  return `Menurut jam komputer ini, hari ini ${today} dan ${finding}. Kemungkinan jam komputer salah: betulkan tanggalnya. Jika sudah benar, hubungi mitra SIPLah Anda.`;
}

export const CERTIFICATE_PROBLEM =
  'Sertifikat keamanan server tidak dapat dipercaya, jadi tidak ada data yang dikirim.';

/** Null when the error's code is not about a certificate. */
export function explainCertificate(code: string): string | null {
  if (!/CERT|UNABLE_TO_|INVALID_(CA|PURPOSE)|PATH_LENGTH/.test(code)) return null;
  const finding = OUT_OF_DATE[code];
  return `${CERTIFICATE_PROBLEM} ${finding ? blameClock(finding) : (CAUSES[code] ?? NOT_TRUSTED)}`;
}

const READ_SYSTEM_STORE = `process.getBuiltinModule('node:worker_threads').parentPort.postMessage(
  process.getBuiltinModule('node:tls').getCACertificates('system'))`;

/** In a thread of its own, since the call blocks, and on a managed Mac for many seconds. */
async function systemCertificates(): Promise<string[]> {
  const worker = new Worker(READ_SYSTEM_STORE, { eval: true, execArgv: [] });
  // A store that cannot be read leaves Node's own list, which is enough for a public server.
  const [certificates] = (await once(worker, 'message').catch(() => [[]])) as [string[]];
  return certificates;
}

/** Node's own list, the system's store and the policy's. Made once, since parsing them all takes a while. */
export async function trustContext(extra: readonly string[]): Promise<tls.SecureContext> {
  const system = await systemCertificates();
  return tls.createSecureContext({
    ca: [...new Set([...tls.getCACertificates('default'), ...system, ...extra])],
  });
}
