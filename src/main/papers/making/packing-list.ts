import type { TDocumentDefinitions } from 'pdfmake/interfaces';
import { partyColumns } from '@/pdf/blocks';
import { heading, letter, smallPrint, type Letter } from '@/pdf/page';
import { factList, figureColumn, gridTable, NUMBER_COLUMN } from '@/pdf/tables';
import { formatLongDate } from '@/shared/domain/dates';
import { formatNumber, MISSING } from '@/shared/domain/money';
import { SHOP_PAPERS } from '@/shared/domain/paper';
import { weightOf, type Consignment } from '@/shared/domain/selling/shop-papers';

export function packingList(
  order: Consignment,
  { createdAt, mark }: Pick<Letter, 'createdAt' | 'mark'>,
): TDocumentDefinitions {
  const content = [
    factList([
      ['Tanggal pesanan', order.orderedAt && formatLongDate(order.orderedAt)],
      ['Kurir', order.courier.name ?? 'Tanpa kurir'],
      ['Nomor resi', order.courier.waybill],
      ['Berat', weightOf(order)],
      ['Catatan sekolah', order.note],
    ]),
    partyColumns([
      {
        role: 'Pengirim',
        facts: [
          ['Nama', order.sender.name ?? MISSING],
          ['Alamat', order.sender.address],
        ],
      },
      {
        role: 'Penerima',
        facts: [
          ['Nama', order.schoolName],
          ['Alamat', order.address || null],
          ['Kontak', order.contact || null],
        ],
      },
    ]),
    heading('Isi kiriman'),
    gridTable<Consignment['goods'][number]>(
      [
        NUMBER_COLUMN,
        { title: 'SKU', width: 78, cell: ({ sku }) => sku ?? MISSING },
        { title: 'Barang', cell: ({ productName }) => productName },
        figureColumn('Jumlah', 36, ({ quantity }) => (quantity === null ? MISSING : formatNumber(quantity))),
        { title: 'Satuan', width: 42, cell: ({ unit }) => unit ?? '' },
        { title: 'Dikemas', width: 38, cell: () => '' },
        { title: 'Diterima', width: 38, cell: () => '' },
      ],
      order.goods,
    ),
    smallPrint('Dibuat oleh penjual untuk memeriksa isi paket. Bukan pengganti BAST.'),
  ];
  return letter({ title: SHOP_PAPERS.packingList, number: order.orderNo, createdAt, content, mark });
}
