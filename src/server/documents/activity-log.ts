import type { Content } from 'pdfmake/interfaces';
import { paragraph } from '@/pdf/page';
import { factList, gridTable, type Column } from '@/pdf/tables';
import { formatDateTime } from '@/shared/domain/dates';
import { formatNumber } from '@/shared/domain/money';
import { fromJson } from '../db/json';
import type { BuyerCall } from '../http/route';
import { activityLogOf, type LogEntry } from '../orders/activity-log';
import { addressLine } from '../orders/wire';

/** Some 200 orders' worth. The server answers nobody else while it lays a document out. */
const MAX_ENTRIES = 2000;

const COLUMNS: Column<LogEntry>[] = [
  { title: 'Waktu (WIB)', width: 82, cell: (entry) => formatDateTime(entry.created_at) },
  { title: 'Pesanan', width: 84, cell: (entry) => entry.order_no },
  { title: 'Oleh', width: 104, cell: (entry) => entry.actor },
  { title: 'Aktivitas', cell: (entry) => entry.description },
];

function scopeOf(count: number): string {
  return count > MAX_ENTRIES
    ? `Hanya ${formatNumber(MAX_ENTRIES)} aktivitas terbaru. Yang lebih lama ada di riwayat tiap pesanan.`
    : `Seluruh ${formatNumber(count)} aktivitas, dari yang terbaru (paling banyak ${formatNumber(MAX_ENTRIES)} per dokumen).`;
}

export async function activityLogContent({ db, now, school, user }: BuyerCall): Promise<Content[]> {
  const entries = await activityLogOf({ db, now }, school.id)
    .limit(MAX_ENTRIES + 1)
    .execute();
  const facts = factList([
    ['Sekolah', school.name],
    ['NPSN', school.npsn],
    ['NPWP', school.npwp],
    ['Alamat', addressLine(fromJson(school.address))],
    ['Dicetak', `${formatDateTime(now.toISOString())} WIB oleh ${user.name}`],
  ]);
  return entries.length === 0
    ? [facts, paragraph('Belum ada aktivitas.')]
    : [facts, paragraph(scopeOf(entries.length)), gridTable(COLUMNS, entries.slice(0, MAX_ENTRIES))];
}
