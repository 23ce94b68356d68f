import type { Content } from 'pdfmake/interfaces';
import { partyColumns, signatureBlock, type Signature } from '@/pdf/blocks';
import { heading } from '@/pdf/page';
import { factList } from '@/pdf/tables';
import { rupiahInWords } from '@/pdf/words';
import { isTreasurer } from '@/shared/domain/account/school';
import { formatRupiah } from '@/shared/domain/money';
import { selectRows } from '@/sqlite/rows';
import { activityNames } from '../budgets/activities';
import { fromJson } from '../db/json';
import type { Work } from '../db/tables';
import { amountDue, type Order } from '../orders/order';
import { bastFact, numberIn, orderFacts, partyDetails, signatureOf } from './parts';
import { howPaid, paymentDate } from './payment';

/** A receipt for more than this is subject to stamp duty. */
const STAMP_FREE_UP_TO = 5_000_000;
const NAMED_LINES = 3;

function purposeOf({ lines }: Order): string {
  const names = lines.filter((line) => line.received).map((line) => line.name);
  const others = names.length - NAMED_LINES;
  const rest = others > 0 ? `; dan ${others} jenis barang/jasa lainnya` : '';
  return `Pengadaan ${names.slice(0, NAMED_LINES).join('; ')}${rest}`;
}

/** The marketplace knows no treasurer's NIP, and no name where the treasurer has no account. */
async function treasurerSignature({ db }: Work, order: Order): Promise<Signature> {
  const staff = await selectRows(db, 'users', { school_id: order.school_id });
  const treasurer = staff.find(isTreasurer);
  return {
    role: 'Lunas dibayar',
    organisation: fromJson(order.parties).school.name,
    name: treasurer?.name ?? '',
    details: [treasurer?.position ?? 'Bendahara', `NIP ${'.'.repeat(40)}`],
  };
}

export async function receiptContent(order: Order, work: Work): Promise<Content[]> {
  const { school, merchant } = fromJson(order.parties);
  const amount = amountDue(order);
  const activities = await activityNames(work, order.school_id);
  const charged = new Set(
    order.lines.flatMap((line) => (line.received ? (activities.get(line.activity_id)?.name ?? []) : [])),
  );
  return [
    {
      fontSize: 10.5,
      stack: [
        factList([['Telah diterima dari', school.name]]),
        {
          bold: true,
          fontSize: 13,
          margin: [0, 3, 0, 1],
          stack: [factList([['Uang sejumlah', formatRupiah(amount)]])],
        },
        { italics: true, marginBottom: 3, stack: [factList([['Terbilang', rupiahInWords(amount)]])] },
        factList([['Untuk pembayaran', purposeOf(order)]]),
      ],
    },
    heading('Dasar pembayaran'),
    factList([
      ...orderFacts(order),
      ['Kegiatan', [...charged].join('; ') || null],
      bastFact(order),
      ['Faktur', numberIn('INV', order)],
    ]),
    partyColumns([partyDetails('Pembayar', school), partyDetails('Penerima', merchant)]),
    signatureBlock(
      [heading('Pembayaran'), factList(await howPaid(work, order))],
      `${merchant.address.city}, ${paymentDate(order)}`,
      [
        signatureOf('Setuju dibayar', school),
        await treasurerSignature(work, order),
        { ...signatureOf('Yang menerima', merchant), stamped: amount > STAMP_FREE_UP_TO },
      ],
    ),
  ];
}
