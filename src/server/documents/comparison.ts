import type { Content } from 'pdfmake/interfaces';
import { linesToWriteOn, partyColumns, signatureBlock } from '@/pdf/blocks';
import { heading, oneLine, paragraph, smallPrint } from '@/pdf/page';
import { factList, figureColumn, gridTable, moneyColumn, NUMBER_COLUMN, type Column } from '@/pdf/tables';
import { cheapestTotal, isSameGoods } from '@/shared/domain/buying/comparison';
import { formatLongDate } from '@/shared/domain/dates';
import { formatNumber, formatRupiah, sum, type Rupiah } from '@/shared/domain/money';
import { formatEtd } from '@/shared/domain/orders/couriers';
import { withTax } from '@/shared/domain/orders/tax';
import { selectRow } from '@/sqlite/rows';
import { fromJson } from '../db/json';
import type { Work } from '../db/tables';
import type { ComparedOffer } from '../db/values';
import { found } from '../http/errors';
import type { Order } from '../orders/order';
import { addressLine } from '../orders/wire';
import { courierName, orderFacts, partyDetails, signatureOf } from './parts';

type OfferLine = ComparedOffer['lines'][number];

const sumOf = ({ lines }: ComparedOffer, part: 'price' | 'tax'): Rupiah | null =>
  lines.length === 0 ? null : sum(lines.map((line) => line[part] * line.quantity));

function standingOf({ chosen, confirmed, total }: ComparedOffer): string {
  if (total === null) return 'Tidak lengkap';
  return `${chosen ? 'DIPILIH. ' : ''}${confirmed ? 'Dikonfirmasi' : 'Perkiraan'}`;
}

const SUMMARY_COLUMNS: Column<ComparedOffer>[] = [
  NUMBER_COLUMN,
  { title: 'Penyedia', cell: (offer) => offer.merchant.name },
  moneyColumn('Harga sebelum PPN', (offer) => sumOf(offer, 'price'), 68),
  moneyColumn('PPN', (offer) => sumOf(offer, 'tax'), 60),
  moneyColumn('Ongkos kirim', (offer) => (offer.lines.length === 0 ? null : offer.shippingCost), 56),
  moneyColumn('Total', (offer) => offer.total, 68),
  { title: 'Keterangan', width: 56, cell: standingOf },
];

const LINE_COLUMNS: Column<OfferLine>[] = [
  {
    title: 'Barang/jasa',
    cell: ({ name, wanted }) =>
      isSameGoods({ name }, { name: wanted }) ? name : `${name} (pengganti ${wanted})`,
  },
  figureColumn('Jumlah', 66, (line) => `${formatNumber(line.quantity)} ${line.unit}`),
  moneyColumn('Harga satuan', (line) => line.price, 62),
  moneyColumn('PPN satuan', (line) => line.tax, 56),
  moneyColumn('Jumlah harga dengan PPN', (line) => withTax(line) * line.quantity),
];

function offerTable(offer: ComparedOffer, index: number): Content {
  const { merchant, courier, lines } = offer;
  const shipping = courier ? `${courierName(courier)}, ${formatEtd(courier.etd)}` : courierName(courier);
  return gridTable(LINE_COLUMNS, lines, [
    `Penyedia ${index + 1}: ${merchant.name}${offer.chosen ? ' (dipilih)' : ''}`,
    `NPWP ${merchant.npwp}. ${addressLine(merchant.address)}`,
    lines.length === 0
      ? 'Tidak menjual barang/jasa yang dicari.'
      : `Waktu pengerjaan: ${offer.timeLimit} hari kalender. Pengiriman: ${shipping}.`,
  ]);
}

/** The marketplace does not ask why a dearer offer won, but an auditor will: that gets lines to write on. */
function decisionOf(offers: readonly ComparedOffer[]): Content[] {
  const { merchant, total } = found(
    offers.find((offer) => offer.chosen),
    'Penyedia terpilih',
  );
  const complete = offers.filter((offer) => offer.total !== null).length;
  const cheapest = cheapestTotal(offers);
  const choice = `Sekolah memilih ${oneLine(merchant.name)} dengan total ${formatRupiah(total)}`;
  if (complete === 1) return [paragraph(`${choice}, satu-satunya penawaran yang lengkap.`)];
  const lowest = `terendah dari ${complete} penawaran yang lengkap`;
  if (total === cheapest) return [paragraph(`${choice}, yang ${lowest}.`)];
  return [
    paragraph(`${choice}. Total ${lowest} adalah ${formatRupiah(cheapest)}. Alasan pemilihan:`),
    linesToWriteOn(2),
  ];
}

/** The offers as they stood at checkout. Later changes to the order do not rewrite them. */
export async function comparisonContent(order: Order, { db }: Work): Promise<Content[]> {
  const { school } = fromJson(order.parties);
  const row = await selectRow(db, 'used_comparisons', { id: order.compare_id });
  const offers = fromJson(found(row, 'Perbandingan').offers);
  const date = formatLongDate(order.created_at);
  const closing = [
    heading('Ringkasan penawaran'),
    gridTable(SUMMARY_COLUMNS, offers),
    smallPrint(
      'Angka adalah keadaan saat pesanan dibuat. Perkiraan: dihitung dari katalog dan belum dikonfirmasi penyedia. ' +
        'Tidak lengkap: penyedia tidak dapat memenuhi semua barang/jasa. PPN dibulatkan per satuan barang.',
    ),
    heading('Keputusan'),
    ...decisionOf(offers),
  ];
  return [
    factList([['Tanggal', date], ...orderFacts(order)]),
    partyColumns([
      partyDetails('Pemesan', school),
      partyDetails('Penyedia yang dipilih', fromJson(order.parties).merchant),
    ]),
    ...offers.map(offerTable),
    signatureBlock(closing, `${school.address.city}, ${date}`, [signatureOf('Pemesan', school)]),
  ];
}
