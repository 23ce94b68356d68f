import { FailureError } from '@/shared/bridge/results';
import { formatNumber } from '@/shared/domain/money';
import { cellAddress, SHEET_LIMITS } from '@/shared/sheets/cells';

export const SAVE_AS = 'Buka di Excel atau LibreOffice, lalu simpan sebagai .xlsx atau CSV.';

export function refusal(message: string): FailureError {
  return new FailureError({ kind: 'file', message });
}

export function damaged(): FailureError {
  return refusal('Berkas ini rusak atau belum selesai diunduh. Unduh atau simpan ulang, lalu coba lagi.');
}

/** Both count from 0. */
export function checkPosition(row: number, column: number): void {
  const { rows, columns } = SHEET_LIMITS;
  if (row < rows && column < columns) return;
  throw refusal(
    `Sel ${cellAddress(row, column)} berada di luar batas ${formatNumber(rows)} baris dan ${columns} kolom. Hapus isinya, atau bagi berkasnya.`,
  );
}

export function checkCellCount(count: number): void {
  if (count <= SHEET_LIMITS.cells) return;
  throw refusal(`Berkas ini berisi lebih dari ${formatNumber(SHEET_LIMITS.cells)} sel. Bagi berkasnya.`);
}
