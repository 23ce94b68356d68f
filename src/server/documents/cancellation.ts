import type { Content } from 'pdfmake/interfaces';
import { cancellationLetter, type LetterParty } from '@/pdf/cancellation-letter';
import { formatLongDate } from '@/shared/domain/dates';
import { fromJson } from '../db/json';
import type { Work } from '../db/tables';
import type { Party } from '../db/values';
import type { Order } from '../orders/order';
import { bastFact, orderedBill, orderFacts, partyDetails, receivedBill, signatureOf } from './parts';

function letterParty(party: Party): LetterParty {
  const { name, position } = party.signer;
  return {
    facts: [...partyDetails('', party).facts, ['Diwakili', `${name}, ${position}`]],
    signer: signatureOf('', party),
  };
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
  return cancellationLetter({
    date: await letterDate(work, order),
    city: school.address.city,
    facts: [...orderFacts(order), ['Barang/jasa', goodsState(order)], ['Pembayaran', paymentState(order)]],
    merchant: letterParty(merchant),
    school: letterParty(school),
    bill: order.bast === null ? orderedBill(order) : receivedBill(order),
    reason: order.reason_cancellation,
  });
}
