// The school's one cart. A checkout makes no order: the site's mapping page does.
import { randomUUID } from 'node:crypto';
import { findRow, rowsOf, sum, type Checkout, type Data, type Row } from '../data';
import { invalid, ok, refused, requiring, type Area, type Handler } from '../route';

const LEAST_ORDER = 20_000;

/** A zone's price is charged as given, even 0, and `discount` is a percentage. */
function unitPrice({ buyer }: Data, product: Row, quantity: number, negotiation?: Row): number {
  if (negotiation?.status_nego === 'deal')
    return Math.floor((Number(negotiation.nego_price) * 100) / (product.taxed ? 111 : 100));
  const tier = rowsOf(product.wholesales)
    .filter((each) => Number(each.quantity) <= quantity)
    .toSorted((a, b) => Number(b.quantity) - Number(a.quantity))
    .at(0);
  const price = Number(tier?.price ?? product[`price_zone_${buyer.school.details.zona}`] ?? product.price);
  return Math.round((price * (100 - Number(product.discount ?? 0))) / 100);
}

export function cartItems(data: Data): Row[] {
  return [...data.cart].map(([productId, quantity]) => {
    const product = findRow(data.products, productId) ?? {};
    const negotiation = data.cartNegotiations.get(productId);
    const price = unitPrice(data, product, quantity, negotiation);
    const { name, slug = null, image = null, isbn = null, status = 'available' } = product;
    return {
      id: 900 + Number(productId),
      product_id: productId,
      product,
      ...{ name, slug, image, isbn, status, stock: product.qty_available },
      quantity: String(quantity),
      price: price.toFixed(2),
      total_price: (price * quantity).toFixed(2),
      tax_price: (product.taxed ? Math.round((price * quantity * 11) / 100) : 0).toFixed(2),
      selected: data.unselected.has(productId) ? 0 : 1,
      negotiation: negotiation ?? [],
      negotiation_id: negotiation?.id ?? null,
      quantity_map: data.cartChoices.mapped ? String(quantity) : '0',
    };
  });
}

export const selectedItems = (data: Data): Row[] => cartItems(data).filter((item) => item.selected);

/** The spec's numbers: 2 while the school's offer waits, 3 once the seller has answered it. */
function cartType({ cartNegotiations }: Data): number {
  const active = [...cartNegotiations.values()].filter(({ status_nego }) => status_nego === 'active');
  if (active.length === 0) return 0;
  return active.some(({ status_response }) => status_response === 'waiting_seller') ? 2 : 3;
}

/** As in the reference, a cart carries no totals of its own. */
function carts(data: Data): Row[] {
  if (data.cart.size === 0) return [];
  const { funding, shipping, quoted } = data.cartChoices;
  const { address, documents } = data.shopDetails;
  return [
    {
      id: 31,
      merchant: { ...data.shop, address, npwp: (documents as Record<string, Row | null>).npwp?.no },
      selected: selectedItems(data).length > 0 ? 1 : 0,
      type: cartType(data),
      funding_source: funding ?? [],
      shipping: shipping ?? [],
      shipping_list: quoted ? data.couriers : null,
      cart_items: cartItems(data),
    },
  ];
}

export function removeFromCart(data: Data, productId: string): void {
  for (const kept of [data.cart, data.cartNegotiations, data.unselected]) kept.delete(productId);
  if (data.cart.size === 0) Object.assign(data.cartChoices, { quoted: false, shipping: null, funding: null });
}

/** Why the ticked lines cannot be ordered. The least order counts the goods with their tax. */
export function obstacle(data: Data): string | null {
  const items = selectedItems(data);
  if (items.length === 0) return 'Keranjang belum dipilih';
  const gone = items.find(
    ({ status, stock, quantity }) => status !== 'available' || Number(stock) < Number(quantity),
  );
  if (gone) return `${gone.name} tidak tersedia.`;
  const goods = sum(items, 'total_price') + sum(items, 'tax_price');
  return goods < LEAST_ORDER ? 'Pesanan paling sedikit Rp20.000.' : null;
}

export function beginCheckout(data: Data, purchase_status: Checkout['purchase_status'], terms: Row): string {
  const { time_limit = null, note = null, compare_id = null } = terms;
  data.checkout = { token: randomUUID(), purchase_status, time_limit, note, compare_id };
  return `/mapping?checkout=${data.checkout.token}`;
}

function checkOut(status: Checkout['purchase_status']): Handler {
  return ({ data, input, siteUrl }) => {
    const problem = obstacle(data) ?? (data.cartChoices.shipping ? null : 'Keranjang belum lengkap.');
    if (problem) return refused(problem);
    const url = siteUrl + beginCheckout(data, status, { ...input, ...rowsOf(input.carts)[0] });
    return { json: { code: 200, message: 'Berhasil', ...(data.checkoutGivesAddress && { data: { url } }) } };
  };
}

/** A changed cart is no longer the one that was checked out. */
function change(data: Data, productId: string, { type, selected, quantity }: Row): void {
  data.checkout = null;
  if (type === 'remove') removeFromCart(data, productId);
  if (type === 'quantity') data.cart.set(productId, Number(quantity));
  if (type === 'select') data.unselected[Number(selected) ? 'delete' : 'add'](productId);
}

export const buyerCarts: Area = {
  access: 'buyer',
  routes: {
    'GET /buyer/carts': ({ data }) => ({ json: carts(data) }),
    'GET /buyer/carts/refresh-shipping': ({ data }) => {
      data.cartChoices.quoted = true;
      return ok('Ongkos kirim diperbarui');
    },
    'POST /buyer/carts/pick-shipping': ({ input, data }) => {
      const courier = data.couriers.find(({ service }) => service === input.service);
      if (!courier) return invalid('service', 'Layanan tidak dikenal.');
      data.cartChoices.shipping = courier;
      return ok('Pengiriman dipilih');
    },
    'POST /buyer/carts/update-funding': requiring(
      'cart_id funding_source.code funding_source.name funding_source.year',
      ({ input, data }) => {
        data.cartChoices.funding = input.funding_source as Row;
        return ok();
      },
    ),
    'POST /buyer/carts/checkout': requiring('carts', checkOut('ready')),
    'POST /buyer/negotiations/checkout': requiring('carts', checkOut('nego')),
    // No source gives this one's body.
    'POST /buyer/carts/compare/checkout': checkOut('ready'),
    'POST /buyer/carts/add': requiring('product_id quantity', ({ input, data }) => {
      const product = findRow(data.products, input.product_id);
      if (!product) return invalid('product_id', 'Produk tidak ditemukan.');
      if ((product.status ?? 'available') !== 'available') return refused('Produk tidak tersedia.');
      if (product.price === null) return refused('Produk ini belum punya harga.');
      const id = String(product.id);
      change(data, id, { type: 'quantity', quantity: (data.cart.get(id) ?? 0) + Number(input.quantity) });
      return ok('Masuk keranjang');
    }),
    'POST /buyer/carts/update-item': ({ input, data }) => {
      const id = String(Number(input.cart_item_id) - 900);
      if (!data.cart.has(id)) return invalid('cart_item_id', 'Barang tidak ada di keranjang.');
      change(data, id, input);
      return ok('Keranjang diubah');
    },
    'POST /buyer/carts/update-cart': requiring('cart_id type', ({ input, data }) => {
      for (const id of data.cart.keys()) change(data, id, input);
      return ok('Keranjang diubah');
    }),
  },
};
