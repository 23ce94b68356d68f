// What a search of the school's spending found, one row for each item.
import type { ItemSearch } from '@/shared/bridge/books';
import { isSpent, STANDINGS, type SpentItem } from '@/shared/domain/books/spent-items';
import type { Caller } from '../../accounts/accounts';
import type { Papers } from '../../papers/papers';
import { column, tableOf, totalOf, type ColumnOf, type Workbook } from '../writing/workbook';

const COLUMNS: ColumnOf<SpentItem>[] = [
  column('Tanggal', 'day', (item) => item.date),
  column('Barang atau Jasa', 'text', (item) => item.text, 50),
  column('Volume', 'number', (item) => item.quantity),
  column('Satuan', 'text', (item) => item.unit),
  column('Harga Satuan', 'money', (item) => item.price),
  column('Jumlah', 'money', (item) => item.total),
  column('Penyedia', 'text', (item) => item.seller),
  column('No. Bukti', 'text', (item) => item.voucherNo),
  column('No. Pesanan', 'text', (item) => item.orderNo),
  column('Sumber Dana', 'text', (item) => item.source),
  column(
    'Keterangan',
    'text',
    (item) => `${STANDINGS[item.standing]}${item.isPlanPrice ? '; harga satuan menurut RKAS' : ''}`,
  ),
];

/** A sum of unit prices would mean nothing. */
const SUMMED = COLUMNS.map((each) => (each.title === 'Harga Satuan' ? { ...each, value: () => null } : each));

export async function spentItems(
  { papers }: Pick<Papers, 'papers'>,
  caller: Caller,
  search: ItemSearch & { school?: string },
): Promise<Workbook> {
  const school = await papers.archive.chosen(caller, search.school);
  const { items, years, notes } = await papers.items.find(school, search);
  const span = [...new Set([search.from ?? years.at(-1), search.to ?? years[0]])].join('–');
  const subject = search.q === '' ? `Belanja ${span}` : `Belanja “${search.q}” ${span}`;
  const pending = items.filter((item) => !isSpent(item));
  return {
    fileName: subject.replace(/[“”]/g, ''),
    mark: school.mark,
    warnings: notes,
    sheets: [
      {
        name: 'Belanja',
        titles: [subject, `${(await school.school()).name}. Dalam rupiah, termasuk pajak.`],
        ...tableOf(COLUMNS, items),
        totals: [
          ...(pending.length > 0 ? [totalOf('Belum dibukukan atau dibayar', SUMMED, pending)] : []),
          totalOf('Jumlah belanja', SUMMED, items.filter(isSpent)),
        ],
        compact: true,
      },
    ],
  };
}
