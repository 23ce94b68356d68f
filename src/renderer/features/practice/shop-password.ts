import { failureError } from '@/shared/results';
import { failureOf } from '../../lib/bridge';

/** The practice buttons know only the seeded e-mail and password, which a trainee may have changed. */
export function explainRefusal(error: Error): Error {
  if (failureOf(error).kind !== 'invalid') return error;
  return failureError(
    'rejected',
    'E-mail atau kata sandi toko latihan ini sudah diganti. Masuklah sebagai penjual dengan yang baru, atau pilih Lupa sandi.',
  );
}
