import tls from 'node:tls';

const NOT_TRUSTED =
  'Penerbitnya tidak dikenal komputer ini. Jika jaringan ini memakai penyaring, minta teknisi memasang sertifikat penyaring itu. Di Wi-Fi umum, masuk dahulu lewat peramban.';

const OTHER_NAME =
  'Sertifikat itu dibuat untuk alamat lain. Periksa alamat server. Di Wi-Fi umum, masuk dahulu lewat peramban.';

/** By Node's code, or Chromium's. */
const CAUSES: Record<string, string> = {
  CERT_HAS_EXPIRED:
    'Menurut jam komputer ini, masa berlakunya sudah habis. Periksa tanggalnya; jika benar, hubungi mitra SIPLah Anda.',
  CERT_NOT_YET_VALID:
    'Menurut jam komputer ini, sertifikat itu belum berlaku. Periksa tanggal dan jam komputer.',
  ERR_CERT_DATE_INVALID:
    'Menurut jam komputer ini, sertifikat itu tidak sedang berlaku. Periksa tanggal dan jam komputer.',
  ERR_TLS_CERT_ALTNAME_INVALID: OTHER_NAME,
  ERR_CERT_COMMON_NAME_INVALID: OTHER_NAME,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: `${NOT_TRUSTED} Bisa juga server tidak mengirim sertifikat perantaranya.`,
};

export const CERTIFICATE_PROBLEM =
  'Sertifikat keamanan server tidak dapat dipercaya, jadi tidak ada data yang dikirim.';

/** Null when the error's code is not about a certificate. */
export function explainCertificate(code: string): string | null {
  if (!/CERT|UNABLE_TO_|INVALID_(CA|PURPOSE)|PATH_LENGTH/.test(code)) return null;
  return `${CERTIFICATE_PROBLEM} ${CAUSES[code] ?? NOT_TRUSTED}`;
}

/** Node's own list, the system's store and the policy's. Made once, since parsing them all takes a while. */
export function trustContext(extra: readonly string[]): tls.SecureContext {
  const ca = new Set([...tls.getCACertificates('default'), ...tls.getCACertificates('system'), ...extra]);
  return tls.createSecureContext({ ca: [...ca] });
}
