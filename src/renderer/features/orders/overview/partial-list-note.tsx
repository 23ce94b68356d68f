import type { ReactNode } from 'react';
import { Notice } from '@/renderer/ui/presets';
import type { Coverage } from '@/shared/bridge/order-lists';
import { formatNumber } from '@/shared/domain/money';

/** While a long order list is read for the first time. */
export function PartialListNote({ partial }: { partial: Coverage['partial'] | undefined }): ReactNode {
  if (!partial) return null;
  const ofAll = partial.total === null ? '' : ` dari ${formatNumber(partial.total)}`;
  return (
    <Notice color="yellow" mb="xs" role="note">
      Baru {formatNumber(partial.read)}
      {ofAll} pesanan yang terbaca, jadi daftar dan angka di bawah belum lengkap.
    </Notice>
  );
}
