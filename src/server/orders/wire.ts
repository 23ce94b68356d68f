import { sum } from '@/shared/domain/money';
import { selectRow } from '@/sqlite/rows';
import { deliveryAddress, destinationWire } from '../addresses/destination';
import { merchantWire, schoolWire } from '../auth/wire';
import { activityNames } from '../budgets/activities';
import { fromJson } from '../db/json';
import type { Work } from '../db/tables';
import type { Address } from '../db/values';
import { timestamp } from '../http/answers';
import { merchantOf, schoolWithId } from '../http/route';
import { latestNegotiations } from '../negotiations/negotiation';
import { lineNegotiationWire } from '../negotiations/wire';
import { totalsOf, type Order, type OrderLine } from './order';

export function addressLine({ street, village, district, city, province }: Address): string {
  return [street, village, district, city, province].join(', ');
}

function lineWire(line: OrderLine, index: number): object {
  const { quantity, received, price, tax } = line;
  return {
    id: line.id,
    item_no: index + 1,
    product_id: line.product_id,
    product_name: line.name,
    product_image: line.image,
    unit: line.unit,
    quantity,
    requested_quantity: line.requested_quantity,
    price,
    total_price: price * quantity,
    tax_price: tax * quantity,
    bast:
      received === null
        ? null
        : { quantity: received, totalPrice: price * received, taxPrice: tax * received },
  };
}

async function linesWire(work: Work, order: Order): Promise<object[]> {
  const activities = await activityNames(work, order.school_id);
  const negotiations = await latestNegotiations(work, 'order_item_id', order.lines);
  return order.lines.map((line, index) => ({
    ...lineWire(line, index),
    ...lineNegotiationWire(negotiations.get(line.id) ?? null),
    activity: activities.get(line.activity_id),
  }));
}

function shippingWire(order: Order): object {
  const courier = fromJson(order.courier);
  const previous = fromJson(order.previous_terms);
  const parties = fromJson(order.parties);
  const address = addressLine(deliveryAddress(parties));
  return {
    customer_address: destinationWire(parties.destination),
    needs_shipping: Number(courier !== null),
    courier_detail: courier && { ...courier, cost: order.shipping_cost, address },
    courier_service_type: courier?.service ?? null,
    courier_receipt: order.waybill,
    shipping_cost: order.shipping_cost,
    total_weight: sum(order.lines.map((line) => line.weight * line.quantity)),
    time_limit: order.time_limit,
    previous_terms: previous && { time_limit: previous.timeLimit, shipping_cost: previous.shippingCost },
  };
}

/** `details` and `payments` are JSON columns on the real backend too, hence their camelCase. */
function billingWire(order: Order): object {
  const bast = fromJson(order.bast);
  const received = totalsOf(order.lines, 'received');
  const payments = fromJson(order.payments);
  return {
    details: bast && {
      ...bast,
      totalQty: received.quantity,
      totalPrice: received.goods,
      taxPrice: received.tax,
    },
    payment_method_id: order.payment_method,
    // PHP writes an empty object as [].
    payments: Object.keys(payments).length > 0 ? payments : [],
    payment_date: order.payment_date,
    payment_file: order.payment_file,
    payment_note: order.payment_note,
    tax_invoice_file: order.tax_invoice_file,
  };
}

async function comparisonWire({ db }: Work, { compare_id: id }: Order): Promise<object | null> {
  const used = id === null ? undefined : await selectRow(db, 'used_comparisons', { id });
  if (!used) return null;
  const compare_groups = fromJson(used.offers).map(({ chosen, merchant, lines, total }) => {
    const [total_price, tax_price] = (['price', 'tax'] as const).map((part) =>
      sum(lines.map((line) => line[part] * line.quantity)),
    );
    return {
      status: Number(chosen),
      merchant: { name: merchant.name },
      compare_items: lines.map(({ name, quantity }) => ({ product_name: name, quantity })),
      ...(total !== null && {
        total_price,
        tax_price,
        shipping_cost: total - (total_price ?? 0) - (tax_price ?? 0),
      }),
    };
  });
  return { id, compare_groups };
}

export async function orderWire(work: Work, order: Order): Promise<object> {
  const merchant = await merchantOf(work, order.merchant_id);
  const school = await schoolWithId(work, order.school_id);
  const ordered = totalsOf(order.lines, 'quantity');
  const funding = fromJson(order.funding);
  const seller = fromJson(order.parties).merchant;
  return {
    id: order.id,
    order_no: order.order_no,
    order_date: timestamp(order.created_at),
    created_at: timestamp(order.created_at),
    purchase_status: order.status,
    status_updated_at: timestamp(order.status_updated_at),
    merchant_id: merchant.id,
    // As on the order's papers.
    merchant: {
      ...merchantWire(merchant),
      npwp: seller.npwp,
      signature: { name: seller.signer.name, position: seller.signer.position },
    },
    school_id: school.id,
    school: schoolWire(school),
    customer_order_items: await linesWire(work, order),
    total_qty: ordered.quantity,
    total_price: ordered.goods,
    tax_price: ordered.tax,
    insurance_cost: 0,
    handling_fee: 0,
    funding_source: funding.code,
    funding_source_ws: funding,
    note: order.note,
    compare_id: order.compare_id,
    compare: await comparisonWire(work, order),
    single_source_reason: order.single_source_reason,
    reason_cancellation: order.reason_cancellation,
    reason_rejection: order.reason_rejection,
    closing_file: order.closing_file,
    ...shippingWire(order),
    ...billingWire(order),
  };
}
