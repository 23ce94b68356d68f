import { formatNumber } from '@/shared/domain/money';
import { failureError, type FailureError } from '@/shared/results';
import { cellAddress, SHEET_LIMITS } from '@/shared/sheets/cells';

export const SAVE_AS = 'Buka di Excel atau LibreOffice, lalu simpan sebagai .xlsx atau CSV.';

export function refusal(message: string): FailureError {
  return failureError('file', message);
}

export function damaged(): FailureError {
  return refusal('Berkas ini rusak atau belum selesai diunduh. Unduh atau simpan ulang, lalu coba lagi.');
}

/** Gives null for a cell within the limits. Rows and columns count from 0. */
export function positionFault(row: number, column: number): string | null {
  const { rows, columns } = SHEET_LIMITS;
  if (row < rows && column < columns) return null;
  return `Isinya sampai sel ${cellAddress(row, column)}, di luar batas ${formatNumber(rows)} baris dan ${formatNumber(columns)} kolom. Hapus yang tidak perlu, atau bagi berkasnya.`;
}

export function cellCountFault(count: number): string | null {
  if (count <= SHEET_LIMITS.cells) return null;
  return `Berkas ini berisi lebih dari ${formatNumber(SHEET_LIMITS.cells)} sel. Bagi berkasnya.`;
}
