import { sql } from 'kysely';
import { wibTimestamp, type Instant } from '@/shared/domain/dates';
import { deliveryAddress } from '../addresses/destination';
import { fromJson } from '../db/json';
import type { Row, Work } from '../db/tables';
import { legacyDone, timestamp } from '../http/answers';
import { found } from '../http/errors';
import { buyerRoute, publicRoute, type BuyerCall, type Call, type Route } from '../http/route';
import { fieldsOf, text } from '../http/validation';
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

interface Scan {
  status: string;
  city: string;
  at: Instant;
  receiver: string | null;
}

/** Newest first. Services have no parcel, and so no scans. */
async function scansOf(work: Work, order: Row<'orders'>): Promise<Scan[]> {
  if (order.courier === null) return [];
  const parties = fromJson(order.parties);
  const places = { merchant: parties.merchant.address, school: deliveryAddress(parties) };
  return (await eventsOf(work, order)).reverse().flatMap(({ move, actor, created_at }) => {
    const scan = move && SCANS[move];
    if (!scan) return [];
    const receiver = move === 'markArrived' ? actor : null;
    return { status: scan.status, city: places[scan.near].city, at: created_at, receiver };
  });
}

async function trackOrder(call: BuyerCall): Promise<object[]> {
  const order = await ownOrder(call);
  return (await scansOf(call, order)).map(({ status, city, at, receiver }) => ({
    cn_no: order.waybill,
    status,
    location: city,
    time: timestamp(at),
    process_received_by: receiver,
  }));
}

/** In RajaOngkir's shape. Anyone with the number may ask, so it names nobody. */
async function trackWaybill(call: Call): Promise<object> {
  const { waybill, courier } = fieldsOf(call, { waybill: text(200), courier: text(200) });
  const order = await call.db
    .selectFrom('orders')
    .selectAll()
    .where('waybill', '=', waybill)
    .where(sql`courier ->> 'code'`, '=', courier)
    // Trainees make their numbers up, so two shops may use the same.
    .orderBy((eb) => eb('merchant_id', '=', call.user?.merchant_id ?? 0), 'desc')
    .orderBy('id', 'desc')
    .executeTakeFirst();
  const manifest = (await scansOf(call, found(order, 'Nomor resi'))).map(({ status, city, at }) => {
    const [date, time] = wibTimestamp(at).split(' ');
    return { manifest_description: status, manifest_date: date, manifest_time: time, city_name: city };
  });
  return legacyDone('Riwayat pengiriman', { manifest });
}

export const trackingRoutes: Route[] = [
  buyerRoute('GET /buyer/orders/:id/tracking', trackOrder),
  publicRoute('GET /public/region/rajaongkir/tracking', trackWaybill),
];
