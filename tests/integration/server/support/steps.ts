// The steps of a purchase, for the tests that are about a later one.
import type { Answer, Client, Wire } from './client';
import { png } from './files';
import { openMarket, TODAY, type Market } from './market';

export const PAPER = 1;
export const BOOK = 2;
export const MARKER = 3;

type Wanted = Record<number, number>;

/**
 * Goods 10 × 48.000 + 2 × 35.000 + 3 × 8.550 = 575.650. Tax 10 × 5.280 + 3 × 941 = 55.623.
 * Shipping: 22.675 g, so 23 kg by JNE Reguler at 8.500 = 195.500. In all 826.773.
 */
export const MIXED: Wanted = { [PAPER]: 10, [BOOK]: 2, [MARKER]: 3 };

export async function cartOf(school: Client, id: number): Promise<Wire> {
  return (await school.read('/buyer/carts')).find((cart: Wire) => cart.id === id);
}

/** Puts each selected line under the BOS Reguler activity that its category usually goes to. */
export async function mappingFor(school: Client, cart_id: number): Promise<Wire> {
  const activities = await school.read('/buyer/rkas/activities');
  const items = (await cartOf(school, cart_id)).cart_items
    .filter((item: Wire) => item.selected)
    .map(({ id, product }: Wire) => ({
      id,
      activity_id: activities.find((each: Wire) => each.category_ids.includes(product.product_category_id))
        .id,
    }));
  return { cart_id, funding_code: activities[0].funding_code, items };
}

export async function mapCart(school: Client, cartId: number): Promise<void> {
  await school.write('/buyer/carts/map', await mappingFor(school, cartId));
}

export async function fillCart(
  school: Client,
  wanted: Wanted,
  service: string | null = 'jne-reguler',
): Promise<Wire> {
  for (const [product_id, quantity] of Object.entries(wanted))
    await school.write('/buyer/carts/add', { product_id, quantity });
  const cart_id = (await school.read('/buyer/carts')).at(-1).id;
  if (service) await school.write('/buyer/carts/pick-shipping', { cart_id, service });
  await mapCart(school, cart_id);
  return cartOf(school, cart_id);
}

export async function placeOrder(school: Client, wanted = MIXED, service?: string | null): Promise<Wire> {
  const cart = await fillCart(school, wanted, service);
  return (await school.write('/buyer/carts/checkout', { carts: [cart.id] })).data.orders[0];
}

export async function activityOf(school: Client, name: string, source = 'BOSREG2026'): Promise<Wire> {
  const activities = await school.read('/buyer/rkas/activities');
  return activities.find((each: Wire) => each.name === name && each.funding_code === source);
}

export async function stockOf(client: Client, product: number): Promise<number> {
  return (await client.read(`/public/products/${product}`)).qty_available;
}

export function tryUpload(
  school: Client,
  orderId: number,
  type: string,
  bytes: Buffer,
  name = 'foto.png',
): Promise<Answer> {
  const form = new FormData();
  form.set('id', String(orderId));
  form.set('type', type);
  form.set('file', new File([new Uint8Array(bytes)], name));
  return school.post('/buyer/upload-order', form);
}

export async function upload(
  school: Client,
  orderId: number,
  type: string,
  bytes = png(),
  name?: string,
): Promise<string> {
  return (await tryUpload(school, orderId, type, bytes, name)).body.data.resource;
}

/** Counts every line as ordered, unless other counts are given. */
export function bastBody(order: Wire, changes: object = {}, counts: number[] = []): Wire {
  return {
    bast: { document_date: TODAY, sign_name: 'Guru Pemeriksa', sign_position: 'Pengurus Barang', ...changes },
    bast_items: order.customer_order_items.map((item: Wire, index: number) => ({
      id: item.id,
      quantity: counts[index] ?? item.quantity,
    })),
  };
}

export interface Deal {
  market: Market;
  school: Client;
  shop: Client;
  order: Wire;
  /** The order's own paths for each side. */
  buyerPath: string;
  sellerPath: string;
  details: () => Promise<Wire>;
}

/** The step that leads to each status of a purchase that goes well. */
export const STEPS = {
  processed: ({ shop, sellerPath, order }) =>
    shop.write(`${sellerPath}/time-limit`, { time_limit: 14, shipping_cost: order.shipping_cost }),
  delivery: ({ shop, sellerPath }) => shop.write(`${sellerPath}/courier`, { courier_receipt: 'RESI-001' }),
  delivered: ({ school, buyerPath }) => school.write(`${buyerPath}/arrived`),
  bast_created: ({ school, buyerPath, order }) => school.write(`${buyerPath}/create-bast`, bastBody(order)),
  received: async ({ school, buyerPath, order }) =>
    school.write(`${buyerPath}/receive`, { images: [await upload(school, order.id, 'bast')] }),
  bast_generated: ({ school, buyerPath }) =>
    school.write(`${buyerPath}/generate-bast`, { pm: 2, other: null }),
} satisfies Record<string, (deal: Deal) => Promise<unknown>>;

/** A new market in which `kepsek` has one order with shop 1, taken as far as this status. */
export async function dealAt(
  status: 'ready' | keyof typeof STEPS,
  wanted = MIXED,
  service?: string | null,
): Promise<Deal> {
  const market = await openMarket();
  const [school, shop] = await Promise.all([market.buyer(), market.seller()]);
  const order = await placeOrder(school, wanted, service);
  const buyerPath = `/buyer/orders/${order.id}`;
  const details = (): Promise<Wire> => school.read(`${buyerPath}/details`);
  const deal = {
    market,
    school,
    shop,
    order,
    buyerPath,
    sellerPath: `/apiv1/customerorder/${order.id}`,
    details,
  };
  for (const step of Object.values(STEPS).slice(0, Object.keys(STEPS).indexOf(status) + 1)) await step(deal);
  return deal;
}
