import type { Client, Wire } from './client';
import { openMarket, type Market } from './market';
import { cartOf, fillCart, MIXED } from './steps';

export const NEGO = '/buyer/negotiations';
export const COUNTER = '/apiv1/negotiation/merchant/send';
export const DEAL = '/apiv1/negotiation/merchant/deal';
export const REJECT = '/seller/negotiations/reject';

export interface Haggle {
  market: Market;
  school: Client;
  shop: Client;
  cart_id: number;
  /** The body of a first proposal, with a price for each of the cart's first lines. */
  proposal: (...prices: number[]) => object;
  /** Proposes, and answers each line's negotiation id. */
  propose: (...prices: number[]) => Promise<Wire[]>;
  cart: () => Promise<Wire>;
}

/** A new market in which `kepsek` has a mapped cart at shop 1. With tax, `MIXED` lists at 53.280, 35.000 and 9.491. */
export async function haggleOver(wanted = MIXED): Promise<Haggle> {
  const market = await openMarket();
  const [school, shop] = await Promise.all([market.buyer(), market.seller()]);
  const { id: cart_id, cart_items } = await fillCart(school, wanted);
  const cart = (): Promise<Wire> => cartOf(school, cart_id);
  const proposal = (...prices: number[]): object => ({
    cart_id,
    cart_items: prices.map((nego_price, index) => ({
      id: cart_items[index].id,
      nego_price,
      note: 'Mohon harga sekolah',
    })),
  });
  const propose = async (...prices: number[]): Promise<Wire[]> => {
    await school.write(`${NEGO}/bulk-create`, proposal(...prices));
    return (await cart()).cart_items.map((item: Wire) => item.negotiation_id);
  };
  return { market, school, shop, cart_id, proposal, propose, cart };
}
