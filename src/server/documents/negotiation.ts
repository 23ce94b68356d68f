import type { Content } from 'pdfmake/interfaces';
import { partyColumns, signatureBlock } from '@/pdf/blocks';
import { heading, paragraph } from '@/pdf/page';
import {
  amountList,
  factList,
  figureColumn,
  gridTable,
  moneyColumn,
  NUMBER_COLUMN,
  type Amount,
  type Column,
} from '@/pdf/tables';
import { NEGOTIATION_LABELS } from '@/shared/domain/buying/negotiation';
import { formatDate, formatLongDate, type Instant } from '@/shared/domain/dates';
import { formatNumber, formatRupiah, sum, type Rupiah } from '@/shared/domain/money';
import { withTax } from '@/shared/domain/orders/tax';
import { fromJson } from '../db/json';
import type { Work } from '../db/tables';
import { negotiationsOn, pricesOf, type Negotiation } from '../negotiations/negotiation';
import { asOrdered, type Order, type OrderLine } from '../orders/order';
import { inWords, orderFacts, partyDetails, signatureOf } from './parts';

/** Prices are per unit and include tax, as they were negotiated. */
interface Outcome {
  line: OrderLine;
  listed: Rupiah;
  offered: Rupiah | null;
  agreed: Rupiah;
}

interface Turn {
  /** Only the school's turns and the ending are dated in the record. */
  at: Instant | null;
  step: string;
  price: Rupiah | null;
  note: string | null;
}

const OUTCOME_COLUMNS: Column<Outcome>[] = [
  NUMBER_COLUMN,
  { title: 'Barang/jasa', cell: ({ line }) => line.name },
  figureColumn('Jumlah', 52, ({ line }) => `${formatNumber(line.quantity)} ${line.unit}`),
  moneyColumn('Harga awal', (each) => each.listed, 60),
  moneyColumn('Tawaran sekolah', (each) => each.offered, 60),
  moneyColumn('Harga disepakati', (each) => each.agreed, 60),
  moneyColumn('Jumlah harga', (each) => each.agreed * each.line.quantity),
];

const TURN_COLUMNS: Column<Turn>[] = [
  { title: 'Tanggal', width: 48, cell: ({ at }) => (at ? formatDate(at) : '') },
  { title: 'Langkah', width: 80, cell: (turn) => turn.step },
  moneyColumn('Harga satuan', (turn) => turn.price),
  { title: 'Catatan', cell: (turn) => turn.note ?? '' },
];

/** A line without an agreement keeps the price that it was ordered at. */
function outcomeOf(line: OrderLine, negotiations: readonly Negotiation[]): Outcome {
  const latest = negotiations.findLast((each) => each.order_item_id === line.id);
  const deal = negotiations.find((each) => each.order_item_id === line.id && each.state === 'agreed');
  const agreed = withTax(line);
  return {
    line,
    agreed,
    listed: deal?.listed_price ?? agreed,
    offered: latest ? pricesOf(latest).school : null,
  };
}

function turnsOf({ rounds, state, agreed, updated_at }: Negotiation): Turn[] {
  const turns = fromJson(rounds).flatMap((round): Turn[] => [
    { at: round.at, step: 'Tawaran sekolah', price: round.schoolPrice, note: round.schoolMessage },
    { at: null, step: 'Jawaban penyedia', price: round.sellerPrice, note: round.sellerMessage },
  ]);
  const price = fromJson(agreed);
  return [
    ...turns.filter((turn) => turn.price !== null || turn.note !== null),
    { at: updated_at, step: NEGOTIATION_LABELS[state], price: price && withTax(price), note: null },
  ];
}

function totalAt(price: 'listed' | 'agreed', outcomes: readonly Outcome[]): Rupiah {
  return sum(outcomes.map((each) => each[price] * each.line.quantity));
}

function totalBlock(listed: Rupiah, agreed: Rupiah, shipping: Rupiah): Content {
  const amounts: Amount[] = [
    ['Jumlah menurut harga awal', listed],
    ['Selisih hasil negosiasi', agreed - listed],
    ['Ongkos kirim', shipping],
  ];
  const total = agreed + shipping;
  return { unbreakable: true, stack: [amountList(amounts, ['Total', total]), inWords(total)] };
}

export async function negotiationContent(order: Order, work: Work): Promise<Content[]> {
  const { school, merchant } = fromJson(order.parties);
  const negotiations = await negotiationsOn(work, 'order_item_id', order.lines);
  const outcomes = order.lines.map((line) => outcomeOf(line, negotiations));
  const agreed = totalAt('agreed', outcomes);
  const settledAt = negotiations.reduce(
    (last, { updated_at }) => (updated_at > last ? updated_at : last),
    order.created_at,
  );
  const date = formatLongDate(settledAt);
  const histories = order.lines.flatMap((line, index) => {
    const turns = negotiations.filter((each) => each.order_item_id === line.id).flatMap(turnsOf);
    return turns.length > 0
      ? [gridTable(TURN_COLUMNS, turns, [`Riwayat negosiasi no. ${index + 1}: ${line.name}`])]
      : [];
  });
  const remark =
    negotiations.length === 0
      ? 'Tidak ada negosiasi harga pada pesanan ini. Harga yang disepakati sama dengan harga awal penyedia.'
      : 'Barang/jasa yang tidak ditawar, atau yang negosiasinya ditolak atau dibatalkan, tetap pada harga awal.';
  return [
    factList([
      ['Tanggal', date],
      ...orderFacts(order),
      ['Alasan tanpa pembanding', order.single_source_reason],
    ]),
    partyColumns([partyDetails('Pemesan', school), partyDetails('Penyedia', merchant)]),
    heading('Hasil negosiasi'),
    paragraph('Harga adalah per satuan dan sudah termasuk PPN, jika dikenakan.'),
    gridTable(OUTCOME_COLUMNS, outcomes),
    totalBlock(totalAt('listed', outcomes), agreed, asOrdered(order).shipping_cost),
    ...histories,
    signatureBlock(
      [
        heading('Kesimpulan'),
        paragraph(
          `Kedua pihak menyepakati harga barang/jasa sejumlah ${formatRupiah(agreed)}, di luar ongkos kirim. ${remark}`,
        ),
      ],
      `${school.address.city}, ${date}`,
      [signatureOf('Penyedia', merchant), signatureOf('Pemesan', school)],
    ),
  ];
}
