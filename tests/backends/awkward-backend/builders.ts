// Makes records in the shapes of the reference's examples, for the mapping page and for tests that need many.
import { nextId, now, OWN_COURIER, sum, type Data, type Row } from './data';

/** Puts an order for these lines first in the list, as the newest. */
export function addOrder(data: Data, lines: Row[], fields: Row): Row {
  const id = nextId(data.orders);
  const order = {
    id,
    order_no: `UJI-${String(id).padStart(4, '0')}`,
    ...{ order_date: now(), status_updated_at: now(), created_at: now(), updated_at: now() },
    bill_status: 'unpaid',
    merchant_id: data.shop.id,
    merchant: data.shop,
    school_id: data.buyer.school.id,
    school: data.buyer.school,
    total_qty: sum(lines, 'quantity'),
    total_price: sum(lines, 'total_price'),
    tax_price: sum(lines, 'tax_price'),
    ...{ insurance_cost: null, handling_fee: null, compare_id: null, courier_receipt: null, note: null },
    ...{ details: null, payments: null, payment_method_id: null, payment_date: null },
    customer_order_items: lines.map((line, index) => ({
      id: id * 100 + index,
      customer_order_id: id,
      bast: null,
      ...line,
    })),
    ...fields,
  };
  data.orders.unshift(order);
  return order;
}

/** An order names its courier, and has no code for it. */
export function shippedBy({ name, etd, cost }: Row): Row {
  const [{ value }] = cost as Row[];
  return {
    shipping_cost: Number(value),
    courier_detail: { name, etd, cost: value },
    courier_service_type: null,
  };
}

export function fundedBy({ kode_sumber_dana, sumber_dana }: Row): Row {
  return { funding_source: kode_sumber_dana, funding_source_ws: { kode_sumber_dana, sumber_dana } };
}

/** `index` counts from 0. */
type Fields = (index: number) => Row;

/** Appends "Barang Uji 001" and onward, taxed, at 25,000 in every zone. */
export function addProducts(data: Data, count: number, fields?: Fields): Row[] {
  return Array.from({ length: count }, (_, index) => {
    const id = nextId(data.products);
    const number = String(index + 1).padStart(3, '0');
    const own = fields?.(index);
    const price = own?.price ?? 25_000;
    const product = {
      ...{ id, name: `Barang Uji ${number}`, slug: `barang-uji-${number}`, sku: `SKU-UJI-${id}` },
      ...{ description: 'Barang rekaan.', kind: 'Non Buku', product_category_id: 1, image: null, images: [] },
      ...{ merchant_id: data.shop.id, merchant_name: data.shop.name, merchant_storage_id: null },
      price,
      ...Object.fromEntries([1, 2, 3, 4, 5].map((zone) => [`price_zone_${zone}`, price])),
      ...{ wholesales: [], discount: 0, taxed: true, qty_available: 100, qty_sell: 0, min_order: 1 },
      ...{ weight: 500, dimension: { l: 10, w: 10, h: 10 }, with_shipping_cost: true, is_goods: true },
      ...{ status: 'available', availability_status: 'Tersedia' },
      ...own,
    };
    data.products.push(product);
    return product;
  });
}

/** Adds orders made and paid just now, each billed 126,000: 100,000 of goods, 11,000 of tax and 15,000 to ship. */
export function addPaidOrders(data: Data, count: number, fields?: Fields): Row[] {
  const counted = { totalPrice: 100_000, taxPrice: 11_000 };
  const line = {
    ...{ product_id: 11, product_name: 'Kertas HVS Uji A4', product_image: null, negotiation_id: null },
    ...{ quantity: 2, price: 50_000, total_price: 100_000, tax_price: 11_000 },
    bast: { quantity: 2, ...counted },
  };
  const signer = { signName: data.buyer.name, signPosition: data.buyer.details.peran };
  return Array.from({ length: count }, (_, index) =>
    addOrder(data, [line], {
      ...shippedBy(OWN_COURIER),
      ...fundedBy(data.buyer.school.funding_sources[0]),
      ...{ purchase_status: 'payment_verified', bill_status: 'paid', time_limit: 7 },
      ...{ payment_method_id: 2, payment_date: now(), payment_transferred: 126_000 },
      payments: {
        pm2: { va: String(8801000000 + index), amount: 126_000, expired: now().slice(0, 10), paid: true },
      },
      details: { documentDate: now().slice(0, 10), ...signer, totalQty: 2, ...counted },
      ...fields?.(index),
    }),
  );
}
