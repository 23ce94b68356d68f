import { z } from 'zod';
import { normalisePhone } from '@/shared/domain/account/school';
import { formatNumber, formatRupiah } from '@/shared/domain/money';
import { MAX_BAST_PHOTOS, MAX_FINE_NOTE, MAX_SIGNER_TEXT } from '@/shared/domain/orders/order-limits';
import { updateRows } from '@/sqlite/rows';
import { fromJson, toJson } from '../db/json';
import type { Bast } from '../db/values';
import { done } from '../http/answers';
import { found, invalid } from '../http/errors';
import { buyerRoute, type BuyerCall, type Route } from '../http/route';
import { day, fieldsOf, id, integer, optional, rupiah, text, validate } from '../http/validation';
import { requireUploads } from '../uploads/uploads';
import { requireDayOfOrder } from './dates';
import { moveOrder, orderFor } from './move-order';
import { ordersOf, ownOrder, totalsOf, type Order, type OrderLine } from './order';
import { raiseProblem } from './raise';

const photos = z
  .array(text(500))
  .max(MAX_BAST_PHOTOS, `Paling banyak ${MAX_BAST_PHOTOS} foto`)
  .transform((resources) => [...new Set(resources)]);
const phone = text(20).transform(normalisePhone).pipe(z.string('Nomor ponsel tidak valid'));

const bastForm = z.object({
  bast: z
    .object({
      document_date: day,
      sign_name: text(MAX_SIGNER_TEXT),
      sign_position: text(MAX_SIGNER_TEXT),
      sign_id: optional(text(MAX_SIGNER_TEXT)),
      sign_phone: optional(phone),
      late_charge: optional(rupiah),
      late_charge_note: optional(text(MAX_FINE_NOTE)),
      images: optional(photos),
    })
    .transform((form): Bast => ({
      documentDate: form.document_date,
      signName: form.sign_name,
      signPosition: form.sign_position,
      signId: form.sign_id,
      signPhone: form.sign_phone,
      lateCharge: form.late_charge ?? 0,
      lateChargeNote: form.late_charge_note,
      images: form.images ?? [],
    })),
  bast_items: z.array(z.object({ id, quantity: integer(0) })),
});

/** Nothing is assumed to have arrived: every line needs a count of its own. */
function countLines(order: Order, counts: readonly { id: number; quantity: number }[]): OrderLine[] {
  const incomplete = invalid('bast_items', 'Setiap barang dalam pesanan harus dihitung tepat satu kali.');
  if (counts.length !== order.lines.length) throw incomplete;
  const lines = order.lines.map((line) => {
    const index = counts.findIndex((count) => count.id === line.id);
    const received = counts[index]?.quantity;
    if (received === undefined) throw incomplete;
    if (received > line.quantity) {
      throw invalid(
        `bast_items.${index}.quantity`,
        `${line.name}: paling banyak ${formatNumber(line.quantity)}, sesuai pesanan.`,
      );
    }
    return { ...line, received };
  });
  if (lines.every((line) => line.received === 0))
    throw invalid('bast_items', 'Sedikitnya satu barang harus diterima.');
  return lines;
}

async function saveBast(call: BuyerCall): Promise<object> {
  const order = await orderFor(call, 'saveBast');
  const { bast, bast_items } = validate(bastForm, call.input);
  const lines = countLines(order, bast_items);
  requireDayOfOrder(call, order, 'bast.document_date', bast.documentDate);
  await requireUploads(call, order, 'bast', 'bast.images', bast.images);
  const { goods, tax } = totalsOf(lines, 'received');
  const bill = goods + tax + order.shipping_cost;
  if (bast.lateCharge > bill)
    throw invalid('bast.late_charge', `Denda tidak boleh melebihi tagihan ${formatRupiah(bill)}.`);
  // What an earlier, lower count gave back to the budget may have been spent since.
  const problem = await raiseProblem(call, order, { ...order, lines, bast: toJson(bast) });
  if (problem) throw invalid('bast_items', problem);

  for (const line of lines) {
    await updateRows(call.db, 'order_items', { id: line.id }, { received: line.received });
  }
  await moveOrder(call, order, 'saveBast', {
    set: { bast: toJson(bast), bast_saved_at: call.now.toISOString() },
  });
  return done('BAST disimpan');
}

/** The photos sent here replace the draft's. */
async function receive(call: BuyerCall): Promise<object> {
  const order = await orderFor(call, 'receive');
  const images = fieldsOf(call, { images: optional(photos) }).images ?? [];
  if (images.length === 0) throw invalid('images', 'Tambahkan sedikitnya satu foto barang');
  await requireUploads(call, order, 'bast', 'images', images);
  await moveOrder(call, order, 'receive', {
    set: { bast: toJson({ ...found(fromJson(order.bast), 'BAST'), images }) },
  });
  return done('Barang diterima');
}

/** Whoever signed this order's BAST, else the school's latest one, else the principal. */
async function suggestSigner(call: BuyerCall): Promise<object> {
  const order = await ownOrder(call);
  const latest = await ordersOf(call)
    .orderBy('bast_saved_at', 'desc')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const bast = fromJson(order.bast ?? latest?.bast ?? null);
  const { principal_name, principal_id } = call.school;
  return bast
    ? {
        sign_name: bast.signName,
        sign_position: bast.signPosition,
        sign_id: bast.signId,
        sign_phone: bast.signPhone,
      }
    : { sign_name: principal_name, sign_position: 'Kepala Sekolah', sign_id: principal_id, sign_phone: null };
}

export const bastRoutes: Route[] = [
  buyerRoute('GET /buyer/orders/:id/sign', suggestSigner),
  buyerRoute('POST /buyer/orders/:id/create-bast', saveBast),
  buyerRoute('POST /buyer/orders/:id/receive', receive),
];
