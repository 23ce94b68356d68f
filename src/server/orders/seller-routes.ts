import { z } from 'zod';
import { formatRupiah } from '@/shared/domain/money';
import { OWN_COURIER } from '@/shared/domain/orders/couriers';
import { MAX_REJECTION_REASON, MAX_TIME_LIMIT_DAYS, MAX_WAYBILL } from '@/shared/domain/orders/order-limits';
import { deliveryAddress } from '../addresses/destination';
import { fromJson, toJson } from '../db/json';
import type { Courier } from '../db/values';
import { done, legacyDone } from '../http/answers';
import { invalid, Refusal } from '../http/errors';
import { sellerRoute, type Route, type SellerCall } from '../http/route';
import { fieldsOf, integer, optional, rupiah, text, validate } from '../http/validation';
import { isCourier, servicesOf } from '../outside/courier';
import { historyWire } from './history';
import { listOrders, ORDERS_PER_PAGE } from './list';
import { moveOrder, orderFor } from './move-order';
import { ownOrder, type Order } from './order';
import { orderWire } from './wire';

const listQuery = z.object({
  keyword: optional(text(200)),
  purchaseStatus: optional(text(500)),
  pageSize: optional(integer(1, 100)),
});
const termsForm = z.object({
  time_limit: integer(1, MAX_TIME_LIMIT_DAYS),
  shipping_cost: optional(rupiah),
  etd: optional(text(20)),
});
const courierForm = z.object({
  courier_service: optional(text(20)),
  courier_service_type: optional(text(100)),
});

/** The order's own, unless the seller names another of the shop's couriers or another service. */
function courierFor({ input, merchant }: SellerCall, order: Order): Courier | null {
  const ordered = fromJson(order.courier);
  if (ordered === null) return null;
  const { courier_service, courier_service_type: named } = validate(courierForm, input);
  const code = courier_service ?? ordered.code;
  if (code === ordered.code && named === null) return ordered;
  if (!isCourier(code) || ![ordered.code, ...merchant.couriers.split(':')].includes(code)) {
    throw invalid('courier_service', 'Kurir ini tidak dipakai toko Anda.');
  }
  const parties = fromJson(order.parties);
  const [from, to] = [parties.merchant.address, deliveryAddress(parties)];
  // The calculator and the cart each have their own name for a service.
  const chosen = servicesOf(code, from.districtId, to.districtId, 0).find(
    ({ label, quote }) => named === null || named === label || named === quote.service,
  );
  if (!chosen) throw invalid('courier_service_type', 'Layanan pengiriman ini tidak tersedia.');
  const { cost, ...courier } = chosen.quote;
  return courier;
}

async function accept(call: SellerCall): Promise<object> {
  const order = await ownOrder(call);
  const { time_limit, etd, ...form } = validate(termsForm, call.input);
  const shipping_cost = form.shipping_cost ?? order.shipping_cost;
  const courier = courierFor(call, order);
  const set = {
    time_limit,
    shipping_cost,
    courier: courier && toJson({ ...courier, etd: etd ?? courier.etd }),
  };

  if (time_limit <= order.time_limit && shipping_cost === order.shipping_cost) {
    await moveOrder(call, order, 'accept', { set, note: `waktu pengerjaan ${time_limit} hari` });
    return legacyDone('Pesanan diterima');
  }
  await moveOrder(call, order, 'propose', {
    set: {
      ...set,
      previous_terms: toJson({ timeLimit: order.time_limit, shippingCost: order.shipping_cost }),
    },
    note: `waktu pengerjaan ${time_limit} hari, ongkos kirim ${formatRupiah(shipping_cost)}`,
  });
  return legacyDone('Penawaran dikirim dan menunggu jawaban sekolah');
}

async function ship(call: SellerCall): Promise<object> {
  const order = await orderFor(call, 'ship');
  const { courier_receipt: waybill } = fieldsOf(call, { courier_receipt: optional(text(MAX_WAYBILL)) });
  const courier = fromJson(order.courier);

  if (waybill !== null) {
    await moveOrder(call, order, 'ship', { set: { waybill }, note: `nomor resi ${waybill}` });
  } else {
    await moveOrder(call, order, courier?.code === OWN_COURIER ? 'shipByOwnCourier' : 'ship');
  }
  return legacyDone('Pesanan dikirim');
}

async function bookPickup(call: SellerCall): Promise<object> {
  const order = await orderFor(call, 'bookPickup');
  const courier = fromJson(order.courier);
  if (courier === null || courier.code === OWN_COURIER) {
    throw new Refusal(409, 'Pesanan ini diantar toko sendiri, jadi tidak dijemput kurir.');
  }
  await moveOrder(call, order, 'bookPickup', { note: courier.name });
  return done('Penjemputan dipesan');
}

export const sellerOrderRoutes: Route[] = [
  sellerRoute('GET /apiv1/customerorders/merchant', async (call) => {
    const { keyword, purchaseStatus, pageSize } = validate(listQuery, call.input);
    const paging = { url: call.url, perPage: pageSize ?? ORDERS_PER_PAGE, pageName: 'currentPage' };
    return legacyDone('Daftar pesanan', await listOrders(call, { keyword, status: purchaseStatus }, paging));
  }),
  sellerRoute('GET /seller/orders/:id', async (call) => orderWire(call, await ownOrder(call))),
  sellerRoute('GET /seller/orders/:id/log', async (call) => historyWire(call, await ownOrder(call))),

  sellerRoute('POST /apiv1/customerorder/:id/time-limit', accept),
  sellerRoute('POST /apiv1/customerorder/:id/courier', ship),
  sellerRoute('POST /apiv1/customerorder/:id/merchant/status', (call) => {
    // Every other status that a seller can give an order has a route of its own.
    fieldsOf(call, { status: z.literal('delivery') });
    return ship(call);
  }),
  sellerRoute('POST /seller/orders/:id/pickup', bookPickup),
  sellerRoute('POST /apiv1/customerorder/:id/reject', async (call) => {
    const order = await ownOrder(call);
    const set = fieldsOf(call, { reason_rejection: text(MAX_REJECTION_REASON) });
    await moveOrder(call, order, 'reject', { set, note: set.reason_rejection });
    return legacyDone('Pesanan ditolak');
  }),
];
