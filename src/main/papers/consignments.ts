// Reads a shop's orders for its own papers, which need no backend.
import type { Order } from '@/shared/api/shapes/order';
import type { Consignment, Sender } from '@/shared/domain/selling/shop-papers';
import { truncate } from '@/shared/domain/text';
import type { Fetched } from '@/shared/results';
import type { Caller } from '../accounts/accounts';
import type { PaperServices } from './opener';

/** Once the backend is known to be out of reach, no order waits for it to time out. */
export async function readOrder(
  { operations }: PaperServices,
  { id }: Caller,
  orderId: string,
): Promise<Fetched<Order>> {
  const call = [id, 'sellerOrders.details', { orderId }] as const;
  const saved = operations.isOutOfReach(id) ? await operations.lastKnown(...call) : null;
  return saved ?? operations.show(...call);
}

/** Some backends leave the shop out of its own orders. */
export async function senderOf(
  { operations }: PaperServices,
  { id }: Caller,
  { merchant: { name, address, phone, email, cityName } }: Order,
): Promise<Sender> {
  const shopName = name ?? (await operations.lastAnswer(id, 'profile.seller', {}))?.data.shopName ?? null;
  return { name: shopName, address, phone, email, cityName };
}

export function consignmentOf(
  order: Order,
  sender: Sender,
  skus: ReadonlyMap<string, string>,
  parcels: number | null,
): Consignment {
  const { orderNo, orderedAt, status, needsShipping, note, courier, totalWeight, consignee, school } = order;
  const contact = [consignee?.name ?? school?.principalName, consignee?.phone ?? school?.phone];
  return {
    orderNo,
    orderedAt,
    status,
    needsShipping,
    note,
    courier,
    totalWeight,
    parcels,
    sender,
    schoolName: truncate(order.schoolName ?? 'Sekolah tanpa nama', 200),
    address: truncate(consignee?.address ?? order.address ?? '', 500),
    contact: truncate(contact.filter(Boolean).join(', '), 200),
    goods: order.items.map(({ productId, productName, unit, quantity }) => ({
      productId,
      productName,
      unit,
      quantity,
      sku: skus.get(productId ?? '') ?? null,
    })),
  };
}
