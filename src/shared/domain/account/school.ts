export const TREASURER_REFUSAL = 'Bendahara Tidak mempunyai Akses untuk melakukan tidakan ini';

/** With no profile, the more restricted role is assumed. */
export function isTreasurer(profile: { position: string | null } | null): boolean {
  return profile === null || /^\s*bendahara/i.test(profile.position ?? '');
}

/** What the school must fix in its records before it can order. */
export function schoolDataProblems(school: { npwp: string | null; principalName: string | null }): string[] {
  const problems: string[] = [];
  if ((school.npwp ?? '').replace(/\D/g, '').length < 15) problems.push('Data NPWP Tidak Valid');
  if (!school.principalName?.trim()) problems.push('Nama Kepala Sekolah Masih Kosong');
  return problems;
}

/** The digits of a mobile number typed as `08…` or `+62…`, with spaces or dashes; null when it is none. */
export function normalisePhone(typed: string): string | null {
  const digits = typed.replace(/[\s().-]/g, '').replace(/^\+?620?/, '0');
  return /^08\d{7,12}$/.test(digits) ? digits : null;
}

export function fundingLabel({ name, year }: { name: string; year: number | null }): string {
  return year === null || name.includes(String(year)) ? name : `${name} ${year}`;
}

const FUNDING_NAMES = new Map([['BOKS2021', 'BOP PAUD 2021']]);

/** Names a funding source that came as its code alone. */
export function fundingName(code: string): string {
  return FUNDING_NAMES.get(code) ?? code;
}
