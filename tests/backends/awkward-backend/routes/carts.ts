import { findRow, type Data, type Row } from '../data';
import { invalid, nextId, ok, requiring, type Area, type Handler } from '../route';

const COURIER = { service: 'REG', name: 'Kurir Uji', etd: '2-3', cost: [{ value: '20000' }] };

export function cartItems({ cart, cartChoices, cartNegotiations, products }: Data): Row[] {
  return [...cart].map(([productId, quantity]) => {
    const product = findRow(products, productId) ?? {};
    const price = Number(product.price_zone_2 ?? product.price);
    return {
      id: 900 + Number(productId),
      product_id: productId,
      product,
      quantity: String(quantity),
      price: price.toFixed(2),
      total_price: (price * quantity).toFixed(2),
      tax_price: (product.taxed ? ((price * 11) / 100) * quantity : 0).toFixed(2),
      selected: 1,
      negotiation: cartNegotiations.get(productId) ?? [],
      quantity_map: cartChoices.mapped ? String(quantity) : '0',
    };
  });
}

/** As in the reference, a cart carries no totals of its own. */
function carts(data: Data): Row[] {
  const { cartChoices, shop } = data;
  const items = cartItems(data);
  const { funding, shipping, quoted } = cartChoices;
  const choices = {
    funding_source: funding ?? [],
    shipping: shipping ?? [],
    shipping_list: quoted ? [COURIER] : null,
  };
  return items.length === 0 ? [] : [{ id: 31, merchant: shop, selected: 1, ...choices, cart_items: items }];
}

/** The answer does not say which order it made. */
function checkOut(purchase_status: string): Handler {
  return requiring('carts', ({ data }) => {
    const { funding, shipping } = data.cartChoices;
    const items = cartItems(data);
    if (items.length === 0 || !funding || !shipping)
      return { json: { code: 400, message: 'Keranjang belum lengkap.' } };
    const id = nextId(data.orders);
    const total = (field: string): string =>
      items.reduce((sum, item) => sum + Number(item[field]), 0).toFixed(2);
    data.orders.unshift({
      ...{ id, purchase_status, order_no: `UJI-0${id}`, order_date: '2026-11-12 10:00:00' },
      merchant: data.shop,
      school: data.buyer.school,
      funding_source_ws: funding,
      total_price: total('total_price'),
      tax_price: total('tax_price'),
      shipping_cost: COURIER.cost[0].value,
      details: [],
      payments: [],
      customer_order_items: items.map(({ product, ...item }, index) => ({
        ...item,
        id: id * 100 + index,
        product_name: (product as Row).name,
      })),
    });
    data.cart.clear();
    data.cartNegotiations.clear();
    return ok('Pesanan dibuat');
  });
}

export const buyerCarts: Area = {
  access: 'buyer',
  routes: {
    'GET /buyer/carts': ({ data }) => ({ json: carts(data) }),
    'GET /buyer/carts/refresh-shipping': ({ data }) => {
      data.cartChoices.quoted = true;
      return { json: { code: 200, message: 'Ongkos kirim diperbarui' } };
    },
    'POST /buyer/carts/pick-shipping': ({ input, data }) => {
      if (input.service !== COURIER.service) return invalid('service', 'Layanan tidak dikenal.');
      data.cartChoices.shipping = COURIER;
      return { json: { code: 200, message: 'Pengiriman dipilih' } };
    },
    'POST /buyer/carts/update-funding': requiring(
      'cart_id funding_source.code funding_source.name funding_source.year',
      ({ input, data }) => {
        data.cartChoices.funding = input.funding_source as Row;
        return ok();
      },
    ),
    'POST /buyer/carts/checkout': checkOut('ready'),
    'POST /buyer/negotiations/checkout': checkOut('nego'),
    'POST /buyer/carts/add': ({ input, data }) => {
      const product = findRow(data.products, input.product_id);
      if (!product) return invalid('product_id', 'Produk tidak ditemukan.');
      if (product.price === null) return { json: { code: 400, message: 'Produk ini belum punya harga.' } };
      const id = String(product.id);
      data.cart.set(id, (data.cart.get(id) ?? 0) + Number(input.quantity));
      return { json: { code: 200, message: 'Masuk keranjang' } };
    },
    'POST /buyer/carts/update-item': ({ input, data }) => {
      const id = String(Number(input.cart_item_id) - 900);
      if (!data.cart.has(id)) return invalid('cart_item_id', 'Barang tidak ada di keranjang.');
      if (input.type === 'remove') data.cart.delete(id);
      if (input.type === 'quantity') data.cart.set(id, Number(input.quantity));
      return { json: { code: 200, message: 'Keranjang diubah' } };
    },
  },
};
