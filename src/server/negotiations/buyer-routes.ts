import { z } from 'zod';
import { CHECKOUT_MESSAGES } from '@/shared/domain/buying/checkout';
import {
  cartOfferProblem,
  firstProposalProblem,
  fixesQuantity,
  isOpen,
  MAX_NEGOTIATION_MESSAGE,
  REJECTING_PRICE,
  singleOfferProblem,
} from '@/shared/domain/buying/negotiation';
import { withTax } from '@/shared/domain/orders/tax';
import { selectRow } from '@/sqlite/rows';
import { ownCart, priceCart } from '../carts/priced-cart';
import { anyProductOf, requireOnSale } from '../catalogue/products';
import { fromJson, toJson } from '../db/json';
import { done } from '../http/answers';
import { found, foundAmong, invalid, Refusal } from '../http/errors';
import { buyerRoute, type BuyerCall, type Route } from '../http/route';
import { distinct, fieldsOf, id, optional, rupiah, text, validate } from '../http/validation';
import { moveOrder, orderFor, requireStatus } from '../orders/move-order';
import { FIRST_STATUSES } from '../orders/moves';
import { ownOrder } from '../orders/order';
import { negotiationsOn, ownNegotiation, pricesOf, wasAnswered, type Negotiation } from './negotiation';
import { advance, agree, schoolRound, startNegotiation, wrongState, type Bid } from './turns';
import { historiesWire, listNegotiations } from './wire';

const SENT = 'Nego dikirim';

const bids = distinct(z.object({ id, nego_price: rupiah, note: optional(text(MAX_NEGOTIATION_MESSAGE)) }));
const singleBid = z.object({ nego_price: rupiah, message: text(MAX_NEGOTIATION_MESSAGE) });
const byNegotiation = z.object({ negotiation_id: id });

function requireNoneStanding(latest: Negotiation | null | undefined): void {
  if (latest && fixesQuantity(latest.state)) throw wrongState(latest);
}

async function proposeForCart(call: BuyerCall): Promise<object> {
  const form = fieldsOf(call, { cart_id: id, cart_items: bids });
  const { lines } = await priceCart(call, await ownCart(call, form.cart_id));
  const offers = form.cart_items.map((bid) => {
    const line = foundAmong(lines, bid.id, 'Barang di keranjang');
    return { line, name: line.product.name, listed: withTax(line), price: bid.nego_price, message: bid.note };
  });
  const lowered = offers.filter(({ price, listed }) => price !== listed);
  const loweredLines = lowered.map(({ line }) => line);
  requireOnSale(loweredLines, 'cart_items');
  for (const line of loweredLines) requireNoneStanding(line.negotiation);
  const problem = firstProposalProblem(offers);
  if (problem) throw invalid('cart_items', problem);

  for (const offer of lowered)
    await startNegotiation(call, { cart_item_id: offer.line.id }, offer.line, offer);
  return done(SENT);
}

async function proposeForItem(call: BuyerCall): Promise<object> {
  const form = validate(singleBid.extend({ customer_order_item_id: id }), call.input);
  const stored = await selectRow(call.db, 'order_items', { id: form.customer_order_item_id });
  const item = found(stored, 'Pesanan');
  requireStatus(await ownOrder(call, item.order_id), [FIRST_STATUSES.negotiation]);
  requireNoneStanding((await negotiationsOn(call, 'order_item_id', [item])).at(-1));
  const bid = { price: form.nego_price, message: form.message };
  const problem = singleOfferProblem({ name: item.name, listed: withTax(item), price: bid.price });
  if (problem) throw invalid('nego_price', problem);

  const product = await anyProductOf(call, item.product_id);
  await startNegotiation(call, { order_item_id: item.id }, { ...item, product }, bid);
  return done(SENT);
}

async function awaitingSchool(call: BuyerCall, negotiationId: number): Promise<Negotiation> {
  const negotiation = await ownNegotiation(call, negotiationId);
  if (negotiation.state !== 'responded') throw wrongState(negotiation);
  return negotiation;
}

/** The seller's own price agrees, 0 refuses, and any other counters. */
async function reply(
  call: BuyerCall,
  negotiation: Negotiation,
  { price, message }: Bid,
  field: string,
): Promise<void> {
  const rounds = fromJson(negotiation.rounds);
  const added = [...rounds, schoolRound(call, price === REJECTING_PRICE ? null : price, message)];
  // An ending is no new offer, so it makes a round only to keep its note.
  const ended = message === null ? rounds : added;
  if (price === pricesOf(negotiation).seller) return agree(call, negotiation, price, ended);
  if (price === REJECTING_PRICE)
    return advance(call, negotiation, { state: 'rejected', rounds: toJson(ended) });

  const offerProblem = negotiation.order_id === null ? cartOfferProblem : singleOfferProblem;
  const problem = offerProblem({ name: negotiation.name, listed: negotiation.listed_price, price });
  if (problem) throw invalid(field, problem);
  return advance(call, negotiation, { state: 'waiting_seller', rounds: toJson(added) });
}

async function replyForCart(call: BuyerCall): Promise<object> {
  const form = fieldsOf(call, { cart_id: id, negotiations: bids });
  const cart = await ownCart(call, form.cart_id);
  for (const [index, bid] of form.negotiations.entries()) {
    const negotiation = await awaitingSchool(call, bid.id);
    if (negotiation.cart_id !== cart.id) throw new Refusal(404, 'Negosiasi tidak ditemukan.');
    await reply(
      call,
      negotiation,
      { price: bid.nego_price, message: bid.note },
      `negotiations.${index}.nego_price`,
    );
  }
  return done('Jawaban dikirim');
}

async function replyForItem(call: BuyerCall): Promise<object> {
  const { negotiation_id, nego_price: price, message } = validate(singleBid.and(byNegotiation), call.input);
  const negotiation = await awaitingSchool(call, negotiation_id);
  // Here 0 is a mistake, not a refusal.
  const problem = singleOfferProblem({ name: negotiation.name, listed: negotiation.listed_price, price });
  if (problem) throw invalid('nego_price', problem);
  await reply(call, negotiation, { price, message }, 'nego_price');
  return done('Jawaban dikirim');
}

async function sendOrderOn(call: BuyerCall): Promise<object> {
  const order = await orderFor(call, 'sendToSeller');
  const negotiations = await negotiationsOn(call, 'order_item_id', order.lines);
  if (negotiations.some(({ state }) => isOpen(state)))
    throw new Refusal(409, CHECKOUT_MESSAGES.stillNegotiating);
  if (order.single_source_reason !== null && !negotiations.some(wasAnswered)) {
    throw new Refusal(409, CHECKOUT_MESSAGES.mustNegotiate);
  }
  await moveOrder(call, order, 'sendToSeller');
  return done('Pesanan diteruskan ke penjual');
}

export const buyerNegotiationRoutes: Route[] = [
  buyerRoute('GET /apiv1/negotiation/customer', listNegotiations),
  buyerRoute('GET /buyer/negotiations/:id/histories', async (call) =>
    historiesWire(await ownNegotiation(call, call.pathId)),
  ),
  buyerRoute('POST /buyer/negotiations/bulk-create', proposeForCart),
  buyerRoute('POST /buyer/negotiations/bulk-reply', replyForCart),
  buyerRoute('POST /buyer/negotiations', proposeForItem),
  buyerRoute('POST /buyer/negotiations/reply', replyForItem),

  buyerRoute('POST /buyer/negotiations/accept', async (call) => {
    const negotiation = await awaitingSchool(call, validate(byNegotiation, call.input).negotiation_id);
    await agree(call, negotiation, pricesOf(negotiation).seller, fromJson(negotiation.rounds));
    return done('Harga disepakati');
  }),

  buyerRoute('POST /buyer/negotiations/cancel', async (call) => {
    const negotiation = await ownNegotiation(call, validate(byNegotiation, call.input).negotiation_id);
    const isAgreedInCart = negotiation.state === 'agreed' && negotiation.cart_id !== null;
    if (!isOpen(negotiation.state) && !isAgreedInCart) throw wrongState(negotiation);
    await advance(call, negotiation, { state: 'canceled', agreed: null });
    return done('Negosiasi dibatalkan');
  }),

  buyerRoute('POST /buyer/orders/:id/process', sendOrderOn),
];
