import { findRow, nextId, rowsOf, type Data, type Row } from '../data';
import { barePage, invalid, ok, refused, requiring, withRow, type Area, type Input } from '../route';
import { cartItems } from './carts';

const roundsOf = (negotiation: Row): Row[] => negotiation.negotiation_history as Row[];

function offer(negotiation: Row, price: unknown, message: unknown): void {
  roundsOf(negotiation).push({ customer_price: String(price), customer_message: message, merchant_price: 0 });
  Object.assign(negotiation, { nego_price: String(price), status_response: 'waiting_seller' });
}

/** Each line of a cart or of an order names its negotiation by id. */
function open(data: Data, line: Row, price: unknown, message: unknown): Row {
  const negotiation = {
    id: nextId(data.negotiations),
    initial_price: (Number(line.total_price) + Number(line.tax_price)) / Number(line.quantity),
    nego_qty: line.quantity,
    product: findRow(data.products, line.product_id),
    school: data.buyer.school,
    status_nego: 'active',
    negotiation_history: [],
  };
  offer(negotiation, price, message);
  data.negotiations.push(negotiation);
  return negotiation;
}

/** A move out of turn is refused inside an HTTP 200. */
function turn(waitingIn: string | null, fields: string, change: (negotiation: Row, input: Input) => unknown) {
  return requiring(`negotiation_id ${fields}`, ({ data, input }) => {
    const negotiation = findRow(data.negotiations, input.negotiation_id);
    if (!negotiation) return invalid('negotiation_id', 'The selected negotiation id is invalid.');
    if (negotiation.status_nego !== 'active' || (waitingIn && negotiation.status_response !== waitingIn)) {
      return refused('Negosiasi tidak dapat diubah.');
    }
    change(negotiation, input);
    return ok();
  });
}

const ending = (waitingIn: string | null, status_nego: string) =>
  turn(waitingIn, '', (negotiation) => Object.assign(negotiation, { status_nego }));

export const buyerNegotiations: Area = {
  access: 'buyer',
  routes: {
    'GET /buyer/negotiations/{id}/histories': withRow(
      (data) => data.negotiations,
      (negotiation) => ({ json: roundsOf(negotiation) }),
    ),
    'POST /buyer/negotiations': requiring('customer_order_item_id nego_price', ({ data, input }) => {
      const lines = data.orders.flatMap((order) => rowsOf(order.customer_order_items));
      const line = findRow(lines, input.customer_order_item_id);
      if (!line) return invalid('customer_order_item_id', 'Barang tidak ditemukan.');
      const negotiation = open(data, line, input.nego_price, input.message);
      Object.assign(line, { negotiation, negotiation_id: negotiation.id });
      return ok();
    }),
    'POST /buyer/negotiations/bulk-create': requiring('cart_id cart_items', ({ data, input }) => {
      for (const { id, nego_price, note } of input.cart_items as Row[]) {
        const line = findRow(cartItems(data), id);
        if (!line) return invalid('cart_items', 'Barang tidak ada di keranjang.');
        data.cartNegotiations.set(String(line.product_id), open(data, line, nego_price, note));
      }
      return ok();
    }),
    'POST /buyer/negotiations/bulk-reply': requiring('cart_id negotiations', ({ data, input }) => {
      for (const { id, nego_price, note } of input.negotiations as Row[]) {
        const negotiation = findRow(data.negotiations, id);
        if (!negotiation) return invalid('negotiations', 'Negosiasi tidak ditemukan.');
        if (nego_price === 0) negotiation.status_nego = 'rejected';
        else if (nego_price === Number(negotiation.nego_price)) negotiation.status_nego = 'deal';
        else offer(negotiation, nego_price, note);
      }
      return ok();
    }),
    'POST /buyer/negotiations/reply': turn('responded', 'nego_price', (negotiation, input) =>
      offer(negotiation, input.nego_price, input.message),
    ),
    'POST /buyer/negotiations/accept': ending('responded', 'deal'),
    'POST /buyer/negotiations/cancel': ending(null, 'canceled'),
  },
};

export const sellerNegotiations: Area = {
  access: 'seller',
  routes: {
    'GET /seller/negotiations': ({ data, request }) => barePage(request, data.negotiations, 10),
    'POST /seller/negotiations/reply': turn('waiting_seller', 'nego_price', (negotiation, input) => {
      const price = Number(input.nego_price).toFixed(2);
      Object.assign(roundsOf(negotiation).at(-1)!, {
        merchant_price: price,
        merchant_message: input.message,
      });
      Object.assign(negotiation, { nego_price: price, status_response: 'responded' });
    }),
    'POST /seller/negotiations/accept': ending('waiting_seller', 'deal'),
    'POST /seller/negotiations/reject': ending('waiting_seller', 'rejected'),
  },
};
