import { fromJson } from '../db/json';
import { timestamp } from '../http/answers';
import { buyerRoute, type BuyerCall, type Route } from '../http/route';
import { eventsOf } from './history';
import type { MoveName } from './moves';
import { ownOrder } from './order';

const SCANS: Partial<Record<MoveName, { status: string; near: 'merchant' | 'school' }>> = {
  bookPickup: { status: 'Menunggu dijemput kurir', near: 'merchant' },
  collect: { status: 'Paket dijemput kurir', near: 'merchant' },
  ship: { status: 'Paket diserahkan kepada kurir', near: 'merchant' },
  shipByOwnCourier: { status: 'Paket dibawa kurir toko', near: 'merchant' },
  scan: { status: 'Paket dalam perjalanan ke sekolah', near: 'school' },
  markArrived: { status: 'Paket diterima', near: 'school' },
};

/** Newest first. Services have no parcel, and so no scans. */
async function track(call: BuyerCall): Promise<object[]> {
  const order = await ownOrder(call);
  if (order.courier === null) return [];
  const parties = fromJson(order.parties);
  return (await eventsOf(call, order)).reverse().flatMap(({ move, actor, created_at }) => {
    const scan = move && SCANS[move];
    if (!scan) return [];
    return {
      cn_no: order.waybill,
      status: scan.status,
      location: parties[scan.near].address.city,
      time: timestamp(created_at),
      process_received_by: move === 'markArrived' ? actor : null,
    };
  });
}

export const trackingRoutes: Route[] = [buyerRoute('GET /buyer/orders/:id/tracking', track)];
