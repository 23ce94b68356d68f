// What an order's documents have in common.
import type { Content } from 'pdfmake/interfaces';
import type { PartyDetails, Signature } from '@/pdf/blocks';
import { smallPrint } from '@/pdf/page';
import { amountList, type Amount, type Column } from '@/pdf/tables';
import { rupiahInWords } from '@/pdf/words';
import { formatNumber, formatRupiah, sum, type Rupiah } from '@/shared/domain/money';
import type { Party } from '../db/values';
import { totalsOf, type Order, type OrderLine } from '../orders/order';
import { addressLine } from '../orders/wire';

type Count = 'quantity' | 'received';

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
  // A private school's signer has the foundation's own number in place of an 18-digit NIP.
  const label = /^\d{18}$/.test(signer.id?.replaceAll(' ', '') ?? '') ? 'NIP' : 'No. identitas';
  const id = signer.id === null ? [] : [`${label} ${signer.id}`];
  return { role, organisation: name, name: signer.name, details: [signer.position, ...id] };
}

export function countColumn(title: string, count: Count): Column<OrderLine> {
  return { title, width: 37, alignment: 'right', cell: (line) => formatNumber(line[count] ?? 0) };
}

/** The goods table around its count columns. The money follows `count`. */
export function lineColumns(counts: readonly Column<OrderLine>[], count: Count): Column<OrderLine>[] {
  return [
    { title: 'No.', width: 17, alignment: 'center', cell: (_, index) => String(index + 1) },
    { title: 'Barang/jasa', cell: (line) => (line.tax > 0 ? line.name : `${line.name} *`) },
    ...counts,
    { title: 'Satuan', width: 44, cell: (line) => line.unit },
    { title: 'Harga satuan', width: 62, alignment: 'right', cell: (line) => formatRupiah(line.price) },
    {
      title: 'Jumlah harga',
      width: 70,
      alignment: 'right',
      cell: (line) => formatRupiah(line.price * (line[count] ?? 0)),
    },
  ];
}

/** The bill in figures and words, with the tax base that the 12% rate applies to. */
export function billBlock(order: Order, count: Count, fine: Rupiah): Content {
  const { goods, tax } = totalsOf(order.lines, count);
  const taxedLines = order.lines.filter((line) => line.tax > 0);
  const taxable = totalsOf(taxedLines, count).goods;
  const amounts: Amount[] = [
    ['Jumlah harga sebelum PPN', goods],
    [tax > 0 ? 'PPN 12%' : 'PPN', tax],
    ['Ongkos kirim', order.shipping_cost],
    ...(fine > 0 ? [['Denda keterlambatan', -fine] as const] : []),
  ];
  const total = sum(amounts.map(([, amount]) => amount));
  const notes = [
    tax > 0 &&
      `DPP nilai lain: ${formatRupiah(Math.round((taxable * 11) / 12))}, yaitu 11/12 dari harga kena pajak ` +
        `${formatRupiah(taxable)}. PPN 12% dihitung dari DPP nilai lain dan dibulatkan per satuan barang.`,
    taxedLines.length < order.lines.length && '* Tidak dikenai PPN.',
  ];
  return {
    unbreakable: true,
    stack: [
      amountList(amounts, ['Total', total]),
      {
        text: [
          { text: 'Terbilang: ', bold: true },
          { text: rupiahInWords(total), italics: true },
        ],
      },
      ...notes.flatMap((note) => (note ? [smallPrint(note)] : [])),
    ],
  };
}
