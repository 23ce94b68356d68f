import { findRow, type Data, type Row } from '../data';
import { invalid, type Area } from '../route';

const COURIER = { service: 'REG', name: 'Kurir Uji', etd: '2-3', cost: [{ value: '20000' }] };

/** As in the reference, a cart carries no totals of its own. */
function carts({ cart, cartChoices, products, shop }: Data): Row[] {
  const items = [...cart].map(([productId, quantity]) => {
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
      quantity_map: cartChoices.mapped ? String(quantity) : '0',
    };
  });
  const { funding, shipping, quoted } = cartChoices;
  const choices = {
    funding_source: funding ?? [],
    shipping: shipping ?? [],
    shipping_list: quoted ? [COURIER] : null,
  };
  return items.length === 0 ? [] : [{ id: 31, merchant: shop, selected: 1, ...choices, cart_items: items }];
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
