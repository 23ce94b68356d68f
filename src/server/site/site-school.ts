// One practice school buys as schools do on a real operator: the operator's mapping page makes its orders.
import type { Row } from '../db/tables';
import { done } from '../http/answers';
import type { BuyerCall } from '../http/route';

export const SITE_SCHOOL_ID = '00000000-0000-4000-8000-000000000008';
export const MAPPING_PATH = '/practice/site/mapping';

export const ordersOnSite = ({ id }: Row<'schools'>): boolean => id === SITE_SCHOOL_ID;

export type Way = 'plain' | 'negotiate' | 'compared';

/** The address carries the whole checkout, so that nothing is stored until the order is made. */
export function mappingAddress({ url }: BuyerCall, way: Way, input: object): string {
  return `${url.origin}${MAPPING_PATH}?${new URLSearchParams({ way, checkout: JSON.stringify(input) }).toString()}`;
}

/** A checkout's handler, which gives that school an address and no order. */
export function unlessOnSite(way: Way, checkOut: (call: BuyerCall) => Promise<object>) {
  return (call: BuyerCall): object | Promise<object> =>
    ordersOnSite(call.school)
      ? done('Lanjutkan di halaman pemetaan belanja', { url: mappingAddress(call, way, call.input) })
      : checkOut(call);
}
