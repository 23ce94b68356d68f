import type { Content } from 'pdfmake/interfaces';
import { cancellationLetter } from '@/pdf/cancellation-letter';
import { letter } from '@/pdf/page';
import { renderPdf } from '@/pdf/render';
import {
  amountList,
  figureColumn,
  gridTable,
  moneyColumn,
  NUMBER_COLUMN,
  type Amount,
  type Column,
  type Fact,
} from '@/pdf/tables';
import type { Order, OrderItem } from '@/shared/api/shapes/order';
import { formatLongDate, type Instant } from '@/shared/domain/dates';
import { MISSING } from '@/shared/domain/money';
import { chargedBill } from '@/shared/domain/orders/bill';
import type { PaperMark } from '@/shared/domain/text';
import { signerIdLine } from '@/shared/domain/school-paper';

const TO_WRITE = '.'.repeat(44);

export interface LetterInput {
  order: Order;
  reason: string;
  createdAt: Instant;
  mark: PaperMark | null;
}

function billContent(order: Order): Content[] {
  const count = (title: string, of: (item: OrderItem) => number | null | undefined): Column<OrderItem> =>
    figureColumn(title, 40, (item) => of(item)?.toLocaleString('id-ID') ?? MISSING);
  const columns: Column<OrderItem>[] = [
    NUMBER_COLUMN,
    { title: 'Barang/jasa', cell: ({ productName }) => productName },
    count('Dipesan', ({ quantity }) => quantity),
    ...(order.bast ? [count('Diterima', ({ bast }) => bast?.quantity)] : []),
    { title: 'Satuan', width: 44, cell: ({ unit }) => unit ?? '' },
    moneyColumn('Harga satuan', ({ price }) => price, 62),
    moneyColumn('Jumlah harga', (item) => (order.bast ? (item.bast?.totalPrice ?? null) : item.totalPrice)),
  ];
  const { goods, tax, shipping, fine, total } = chargedBill(order);
  const amounts = Object.entries({
    'Jumlah harga sebelum PPN': goods,
    PPN: tax,
    'Ongkos kirim': shipping,
    'Denda keterlambatan': -fine || null,
  });
  const known = amounts.flatMap(([name, amount]): Amount[] => (amount === null ? [] : [[name, amount]]));
  return [
    gridTable(columns, order.items),
    total === null ? '' : { unbreakable: true, stack: [amountList(known, ['Total', total])] },
  ];
}

function goodsState({ bast, items }: Order): string {
  if (!bast) return 'Belum diterima sekolah';
  return `Sudah diterima ${items.every((item) => item.bast?.quantity === item.quantity) ? 'seluruhnya' : 'sebagian'}`;
}

/** The school's own letter, from what the order says. What the backend does not give is left to write in. */
export function makeCancellationLetter({ order, reason, createdAt, mark }: LetterInput): Promise<Uint8Array> {
  const { merchant, school, orderNo, orderedAt, paymentDate } = order;
  const party = (...values: (string | null | undefined)[]): Fact[] =>
    ['Nama', 'NPWP', 'Alamat', 'Diwakili'].map((label, index) => [label, values[index] ?? TO_WRITE]);
  const content = cancellationLetter({
    date: formatLongDate(createdAt),
    city: school?.cityName ?? '.'.repeat(24),
    facts: [
      ['Surat Pesanan', orderedAt === null ? orderNo : `${orderNo}, tanggal ${formatLongDate(orderedAt)}`],
      ['Sumber dana', order.funding],
      ['Barang/jasa', goodsState(order)],
      [
        'Pembayaran',
        paymentDate === null
          ? 'Belum dibayar melalui SIPLah'
          : `Sudah dibayar tanggal ${formatLongDate(paymentDate)}`,
      ],
    ],
    merchant: {
      facts: party(merchant.name, merchant.npwp, merchant.address, merchant.signer?.name),
      signer: {
        organisation: merchant.name ?? '',
        name: merchant.signer?.name ?? '',
        details: [merchant.signer?.position ?? ''],
      },
    },
    school: {
      facts: party(school?.name, school?.npwp, school?.address ?? order.address, school?.principalName),
      signer: {
        organisation: school?.name ?? '',
        name: school?.principalName ?? '',
        details: ['Kepala Sekolah', school?.principalId ? signerIdLine(school.principalId) : ''],
      },
    },
    bill: billContent(order),
    reason,
  });
  return renderPdf(letter({ title: 'Surat Pembatalan', number: orderNo, createdAt, content, mark }));
}
