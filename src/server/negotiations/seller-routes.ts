import { z } from 'zod';
import { MAX_NEGOTIATION_MESSAGE, sellerCounterProblem } from '@/shared/domain/buying/negotiation';
import { formatRupiah, type Rupiah } from '@/shared/domain/money';
import { toJson } from '../db/json';
import { done, legacyDone } from '../http/answers';
import { invalid } from '../http/errors';
import { sellerRoute, type Route, type SellerCall } from '../http/route';
import { fieldsOf, id, optional, rupiah, text, validate } from '../http/validation';
import { notifySchool } from '../notifications/notify';
import { ownNegotiation, pricesOf, type Negotiation } from './negotiation';
import { advance, agree, answeredWith, wrongState } from './turns';
import { listNegotiations } from './wire';

const counterForm = z.object({
  id,
  merchant_price: rupiah,
  merchant_message: optional(text(MAX_NEGOTIATION_MESSAGE)),
});

async function awaitingSeller(call: SellerCall, negotiationId: number): Promise<Negotiation> {
  const negotiation = await ownNegotiation(call, negotiationId);
  if (negotiation.state !== 'waiting_seller') throw wrongState(negotiation);
  return negotiation;
}

function tellSchool(call: SellerCall, negotiation: Negotiation, title: string, price: Rupiah): Promise<void> {
  const { name, merchant_name, unit } = negotiation;
  return notifySchool(
    call,
    negotiation,
    title,
    `${name} di ${merchant_name}: ${formatRupiah(price)} per ${unit}`,
    'negotiation',
  );
}

export const sellerNegotiationRoutes: Route[] = [
  sellerRoute('GET /apiv1/negotiation/merchant', listNegotiations),

  sellerRoute('POST /apiv1/negotiation/merchant/send', async (call) => {
    const form = validate(counterForm, call.input);
    const negotiation = await awaitingSeller(call, form.id);
    const price = form.merchant_price;
    const problem = sellerCounterProblem(
      { listed: negotiation.listed_price, price },
      pricesOf(negotiation).school,
    );
    if (problem) throw invalid('merchant_price', problem);
    const rounds = toJson(answeredWith(negotiation, { price, message: form.merchant_message }));
    await advance(call, negotiation, { state: 'responded', rounds });
    await tellSchool(call, negotiation, 'Penjual menawar balik', price);
    return legacyDone('Tawaran dikirim');
  }),

  sellerRoute('POST /apiv1/negotiation/merchant/deal', async (call) => {
    const negotiation = await awaitingSeller(call, fieldsOf(call, { id }).id);
    const price = pricesOf(negotiation).school;
    await agree(call, negotiation, price, answeredWith(negotiation, { price, message: null }));
    await tellSchool(call, negotiation, 'Nego disetujui penjual', price);
    return legacyDone('Harga disepakati');
  }),

  sellerRoute('POST /seller/negotiations/reject', async (call) => {
    const { negotiation_id } = fieldsOf(call, { negotiation_id: id });
    const negotiation = await awaitingSeller(call, negotiation_id);
    await advance(call, negotiation, { state: 'rejected' });
    await tellSchool(call, negotiation, 'Nego ditolak penjual', pricesOf(negotiation).school);
    return done('Nego ditolak');
  }),
];
