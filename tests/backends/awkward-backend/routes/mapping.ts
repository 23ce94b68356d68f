// The private routes behind the site's pages. They are made up here, so the app must never call them.
import { addOrder, fundedBy, shippedBy } from '../builders';
import { OWN_COURIER, type Checkout, type Row } from '../data';
import { invalid, refused, requiring, type Area, type Context, type Handler } from '../route';
import { beginCheckout, obstacle, removeFromCart, selectedItems } from './carts';
import { documentsOf } from './documents';
import { setStatus } from './orders';

/** A checkout makes one order at most, so its address is dead afterwards. */
function withCheckout(answer: (checkout: Checkout, context: Context) => ReturnType<Handler>): Handler {
  return (context) => {
    const { checkout } = context.data;
    if (checkout?.token !== context.id) return refused('Pemetaan ini sudah tidak berlaku.');
    const problem = obstacle(context.data);
    return problem ? refused(problem) : answer(checkout, context);
  };
}

function orderLine(item: Row): Row {
  const { product_id, quantity, price, total_price, tax_price, negotiation_id, negotiation } = item;
  return {
    ...{ product_id, product_name: item.name, product_image: item.image },
    ...{ quantity, price, total_price, tax_price, negotiation_id, negotiation },
  };
}

export const mapping: Area = {
  access: 'buyer',
  routes: {
    'POST /site/checkouts': requiring('time_limit', ({ data, input }) => {
      const problem = obstacle(data);
      if (problem) return refused(problem);
      const status = data.checkout?.purchase_status ?? 'ready';
      return { json: { path: beginCheckout(data, status, { ...data.checkout, ...input }) } };
    }),
    'GET /site/checkouts/{id}': withCheckout((checkout, { data }) => ({
      json: { ...checkout, items: selectedItems(data) },
    })),
    'POST /site/checkouts/{id}/confirm': withCheckout((checkout, { data, input }) => {
      const funding = data.buyer.school.funding_sources.find(
        (each) => each.kode_sumber_dana === input.funding,
      );
      if (!funding) return invalid('funding', 'Pilih sumber dana.');
      const { purchase_status, time_limit, note, compare_id } = checkout;
      const items = selectedItems(data);
      const order = addOrder(data, items.map(orderLine), {
        ...{ time_limit, note, compare_id },
        ...shippedBy(data.cartChoices.shipping ?? OWN_COURIER),
        ...fundedBy(funding),
      });
      setStatus(data, order, purchase_status, 'Pesanan dibuat');
      for (const item of items) removeFromCart(data, String(item.product_id));
      data.checkout = null;
      return { json: { order_no: order.order_no } };
    }),
    'GET /site/orders': ({ data }) => ({
      json: data.orders
        .filter((order) => order.order_no)
        .map((order) => ({
          order_no: order.order_no,
          documents: documentsOf(order).map(({ name, title, inline }) => ({ name, title, inline })),
        })),
    }),
  },
};
