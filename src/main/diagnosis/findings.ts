import type { Finding } from '@/shared/bridge/diagnosis';
import { causeOf, type Failure } from '@/shared/results';

export const finding = (title: string, verdict: Finding['verdict'], says: string): Finding => ({
  title,
  verdict,
  says,
});

export function explain(failure: Failure): Pick<Finding, 'verdict' | 'says' | 'status'> {
  const { kind, status } = failure;
  if (kind === 'not-offered' || kind === 'not-found' || status === 405)
    return { verdict: 'absent', says: 'Server ini tidak punya rutenya. Fitur lain tetap berjalan.', status };
  if (kind === 'unreadable')
    return { verdict: 'differs', says: 'Bentuk jawabannya tidak dikenal aplikasi.', status };
  if (kind === 'signed-out')
    return {
      verdict: 'failed',
      says: 'Server tidak mengenali akun ini. Periksa asal front end dan cara masuk.',
      status,
    };
  // These three are the app's own words.
  const isOurs = kind === 'unreachable' || kind === 'maintenance' || kind === 'throttled';
  return {
    verdict: 'failed',
    says: isOurs ? causeOf(failure) : `Server menolak atau gagal, dengan status ${status ?? 200}.`,
    status,
  };
}
