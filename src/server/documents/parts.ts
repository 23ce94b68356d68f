// What an order's documents have in common.
import type { Content } from 'pdfmake/interfaces';
import { type PartyDetails, type Signature } from '@/pdf/blocks';
import { smallPrint } from '@/pdf/page';
import {
  amountList,
  gridTable,
  moneyColumn,
  NUMBER_COLUMN,
  type Amount,
  type Column,
  type Fact,
} from '@/pdf/tables';
import { rupiahInWords } from '@/pdf/words';
import { formatLongDate } from '@/shared/domain/dates';
import { formatNumber, formatRupiah, sum, type Rupiah } from '@/shared/domain/money';
import { documentNumber } from '@/shared/domain/orders/order-documents';
import { signerIdLine } from '@/shared/domain/school-paper';
import { fromJson } from '../db/json';
import type { Bast, Courier, Party } from '../db/values';
import { found } from '../http/errors';
import { totalsOf, type Order, type OrderLine } from '../orders/order';
import { addressLine } from '../orders/wire';

export type Series = Parameters<typeof documentNumber>[1];
type Count = 'quantity' | 'received';

export function numberIn(series: Series, order: Order): string {
  return documentNumber({ id: String(order.id), orderNo: order.order_no }, series);
}

export function bastOf(order: Order): Bast {
  return found(fromJson(order.bast), 'BAST');
}

/** Which order a document belongs to, and whose money it spends. */
export function orderFacts(order: Order): Fact[] {
  return [
    ['Surat Pesanan', `${order.order_no}, tanggal ${formatLongDate(order.created_at)}`],
    ['Sumber dana', fromJson(order.funding).name],
  ];
}

export function bastFact(order: Order): readonly [string, string] {
  return ['BAST', `${numberIn('BAST', order)}, tanggal ${formatLongDate(bastOf(order).documentDate)}`];
}

export function courierName(courier: Courier | null): string {
  return courier?.name ?? 'Tanpa kurir (jasa)';
}

export function inWords(amount: Rupiah): Content {
  return {
    text: [
      { text: 'Terbilang: ', bold: true },
      { text: rupiahInWords(amount), italics: true },
    ],
  };
}

export function partyDetails(role: string, party: Party & { npsn?: string }): PartyDetails {
  return {
    role,
    facts: [
      ['Nama', party.name],
      ['NPSN', party.npsn ?? null],
      ['NPWP', party.npwp],
      ['Alamat', addressLine(party.address)],
    ],
  };
}

export function signatureOf(role: string, { name, signer }: Party): Signature {
  const id = signer.id === null ? [] : [signerIdLine(signer.id)];
  return { role, organisation: name, name: signer.name, details: [signer.position, ...id] };
}

function countColumn(title: string, count: Count): Column<OrderLine> {
  return { title, width: 37, alignment: 'right', cell: (line) => formatNumber(line[count] ?? 0) };
}

/** The goods table around its count columns. The money follows `count`. */
function lineColumns(counts: readonly Column<OrderLine>[], count: Count): Column<OrderLine>[] {
  return [
    NUMBER_COLUMN,
    { title: 'Barang/jasa', cell: (line) => (line.tax > 0 ? line.name : `${line.name} *`) },
    ...counts,
    { title: 'Satuan', width: 44, cell: (line) => line.unit },
    moneyColumn('Harga satuan', (line) => line.price, 62),
    moneyColumn('Jumlah harga', (line) => line.price * (line[count] ?? 0)),
  ];
}

/** The taxed goods that were counted, and the 11/12 of their price that the 12% rate applies to. */
export function taxBases(order: Order, count: Count): { taxable: Rupiah; otherValue: Rupiah } {
  const taxable = totalsOf(
    order.lines.filter((line) => line.tax > 0),
    count,
  ).goods;
  return { taxable, otherValue: Math.round((taxable * 11) / 12) };
}

/** The bill in figures and words. */
function billBlock(order: Order, count: Count, fine: Rupiah): Content {
  const { goods, tax } = totalsOf(order.lines, count);
  const { taxable, otherValue } = taxBases(order, count);
  const amounts: Amount[] = [
    ['Jumlah harga sebelum PPN', goods],
    [tax > 0 ? 'PPN 12%' : 'PPN', tax],
    ['Ongkos kirim', order.shipping_cost],
    ...(fine > 0 ? [['Denda keterlambatan', -fine] as const] : []),
  ];
  const total = sum(amounts.map(([, amount]) => amount));
  const notes = [
    tax > 0 &&
      `DPP nilai lain: ${formatRupiah(otherValue)}, yaitu 11/12 dari harga kena pajak ` +
        `${formatRupiah(taxable)}. PPN 12% dihitung dari DPP nilai lain dan dibulatkan per satuan barang.`,
    order.lines.some((line) => line.tax === 0) && '* Tidak dikenai PPN.',
  ];
  return {
    unbreakable: true,
    stack: [
      amountList(amounts, ['Total', total]),
      inWords(total),
      ...notes.flatMap((note) => (note ? [smallPrint(note)] : [])),
    ],
  };
}

export function orderedBill(order: Order): Content[] {
  const columns = lineColumns([countColumn('Jumlah', 'quantity')], 'quantity');
  return [gridTable(columns, order.lines), billBlock(order, 'quantity', 0)];
}

/** By the BAST's counts and fine. */
export function receivedBill(order: Order): Content[] {
  const columns = lineColumns(
    [countColumn('Dipesan', 'quantity'), countColumn('Diterima', 'received')],
    'received',
  );
  return [gridTable(columns, order.lines), billBlock(order, 'received', bastOf(order).lateCharge)];
}
