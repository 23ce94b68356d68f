import { BANDS, sellersRequired } from '../buying/comparison';
import { formatRupiah, type Rupiah } from '../money';

export const MAX_COMPLAINT_MESSAGE = 2000;
export const MAX_REVIEW_TEXT = 1000;
export const REASON_REQUIRED = 'Alasan pengajuan wajib di isi';
export const FILE_REQUIRED = 'File wajib di isi';

export const CLOSING_REASONS = [
  'Sudah diselesaikan secara manual',
  'Tahun anggaran sudah lewat',
  'Salah sumber dana',
  'Pesanan ganda',
  'Salah perhitungan',
] as const;

export const COMPLAINT_LABELS = {
  waiting_merchant: 'Menunggu Penjual',
  waiting_customer: 'Menunggu Pembeli',
  done: 'Selesai',
} as const;

/** A status that this app does not know is shown as it came. */
export function complaintLabel(status: string): string {
  return (COMPLAINT_LABELS as Record<string, string>)[status] ?? status;
}

/** A change of quantities may not move the total into another band, since each band has its own rules. */
export function bandProblem(before: Rupiah, after: Rupiah): string | null {
  if (sellersRequired(before) === sellersRequired(after)) return null;
  const floor = BANDS.findLast((band) => before >= band);
  const ceiling = BANDS.find((band) => before < band);
  const range = [
    floor && `paling sedikit ${formatRupiah(floor)}`,
    ceiling && `di bawah ${formatRupiah(ceiling)}`,
  ];
  return `Total pesanan harus tetap ${range.filter(Boolean).join(' dan ')}`;
}
