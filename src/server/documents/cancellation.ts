import type { Content } from 'pdfmake/interfaces';
import { linesToWriteOn, partyColumns, signatureBlock, type PartyDetails } from '@/pdf/blocks';
import { heading, oneLine, paragraph } from '@/pdf/page';
import { factList } from '@/pdf/tables';
import { formatLongDate } from '@/shared/domain/dates';
import { fromJson } from '../db/json';
import type { Work } from '../db/tables';
import type { Party } from '../db/values';
import type { Order } from '../orders/order';
import { bastFact, orderedBill, orderFacts, partyDetails, receivedBill, signatureOf } from './parts';

function signerDetails(role: string, party: Party): PartyDetails {
  const { name, position } = party.signer;
  return { role, facts: [...partyDetails(role, party).facts, ['Diwakili', `${name}, ${position}`]] };
}

/** Today while the letter is still to be signed. Once it is handed in, a reprint keeps that day. */
async function letterDate({ db, now }: Work, order: Order): Promise<string> {
  const request = await db
    .selectFrom('order_events')
    .select('created_at')
    .where('order_id', '=', order.id)
    .where('status', '=', 'closing')
    .orderBy('id', 'desc')
    .executeTakeFirst();
  const isHandedIn = order.status === 'closing' || order.status === 'closed';
  return formatLongDate(isHandedIn && request ? request.created_at : now.toISOString());
}

function goodsState(order: Order): string {
  if (order.bast === null) return 'Belum diterima sekolah';
  const extent = order.lines.every((line) => line.received === line.quantity) ? 'seluruhnya' : 'sebagian';
  return `Sudah diterima ${extent}, sesuai BAST ${bastFact(order)[1]}`;
}

/** Only what the marketplace saw: an order settled by hand was paid outside it. */
function paymentState({ payment_date }: Order): string {
  return payment_date === null
    ? 'Belum dibayar melalui SIPLah'
    : `Sudah dibayar tanggal ${formatLongDate(payment_date)} menurut bukti dari sekolah, belum terverifikasi`;
}

export async function cancellationContent(order: Order, work: Work): Promise<Content[]> {
  const { school, merchant } = fromJson(order.parties);
  const date = await letterDate(work, order);
  const reason = order.reason_cancellation;
  const closing = [
    heading('Alasan pembatalan'),
    reason ? oneLine(reason) : linesToWriteOn(3),
    paragraph(
      'Dengan menandatangani surat ini, kedua pihak sepakat membatalkan pesanan tersebut, memohon agar pesanan ditutup di SIPLah, dan bertanggung jawab atas kebenaran keterangan di atas.',
    ),
  ];
  return [
    factList([
      ['Tanggal', date],
      ...orderFacts(order),
      ['Barang/jasa', goodsState(order)],
      ['Pembayaran', paymentState(order)],
    ]),
    partyColumns([
      signerDetails('Pihak Pertama (penyedia)', merchant),
      signerDetails('Pihak Kedua (sekolah)', school),
    ]),
    heading('Pesanan yang dibatalkan'),
    ...(order.bast === null ? orderedBill(order) : receivedBill(order)),
    signatureBlock(closing, `${school.address.city}, ${date}`, [
      signatureOf('Pihak Pertama', merchant),
      { ...signatureOf('Pihak Kedua', school), stamped: true },
    ]),
  ];
}
