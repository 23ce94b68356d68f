// A shop is reviewed by the order's id, but a product by the id of the order's line.
import { findRow, nextId, now, rowsOf, type Data, type Row } from '../data';
import { noSuch, ok, refused, requiring, type Area, type Handler } from '../route';
import { setStatus } from './orders';

interface Subject {
  order: Row;
  reviews: Row[];
  /** The fields by which a review names what it is about. */
  keys: Row;
}

function line(data: Data, id: string): Subject | undefined {
  const order = data.orders.find((each) => findRow(rowsOf(each.customer_order_items), id));
  const item = findRow(rowsOf(order?.customer_order_items), id);
  const keys = { customer_order_item_id: Number(id), product_id: String(item?.product_id) };
  return order && { order, reviews: data.productReviews, keys };
}

function wholeOrder(data: Data, id: string): Subject | undefined {
  const order = findRow(data.orders, id);
  const keys = { customer_order_id: Number(id), merchant_id: Number((order?.merchant as Row | null)?.id) };
  return order && { order, reviews: data.shopReviews, keys };
}

const reviewOf = ({ reviews, keys }: Subject): Row | undefined =>
  reviews.find((review) => Object.entries(keys).every(([field, value]) => review[field] === value));

function reading(subjectOf: typeof line): Handler {
  return ({ data, id }) => {
    const subject = subjectOf(data, id);
    return subject ? { json: reviewOf(subject) ?? {} } : noSuch('Model', id);
  };
}

function writing(subjectOf: typeof line): Handler {
  return requiring('rating message', ({ data, id, input: { rating, message } }) => {
    const subject = subjectOf(data, id);
    if (!subject) return noSuch('Model', id);
    const { order, reviews, keys } = subject;
    if (!['payment_forwarded', 'order_rated'].includes(String(order.purchase_status)))
      return refused('Pesanan ini belum dapat diulas.');
    const { id: school_id, name } = data.buyer.school;
    if (!reviewOf(subject))
      reviews.push({
        id: nextId(reviews),
        ...keys,
        school_id,
        school: { id: school_id, name },
        created_at: now(),
      });
    Object.assign(reviewOf(subject)!, { rating, message, updated_at: now() });
    if (order.purchase_status !== 'order_rated') setStatus(data, order, 'order_rated', 'Pesanan diulas');
    return ok();
  });
}

export const reviews: Area = {
  access: 'buyer',
  routes: {
    'GET /buyer/orders/{id}/product-review': reading(line),
    'POST /buyer/orders/{id}/product-review': writing(line),
    'GET /buyer/orders/{id}/merchant-review': reading(wholeOrder),
    'POST /buyer/orders/{id}/merchant-review': writing(wholeOrder),
  },
};
