// A backend has no feed for sellers, so news is whatever changed in their lists since the poll before.
import { negotiations } from '@/shared/api/negotiations';
import type { Reader } from '@/shared/api/operation';
import { distinctRows, readPages } from '@/shared/api/pages';
import { sellerOrders } from '@/shared/api/seller-orders';
import type { Negotiation } from '@/shared/api/shapes/negotiation';
import type { Order } from '@/shared/api/shapes/order';
import { formatRupiah } from '@/shared/domain/money';
import { chargedBill } from '@/shared/domain/orders/bill';
import { isKnownStatus, type OrderStatus } from '@/shared/domain/orders/order-status';
import { orderScreen, type News, type NewsSource } from './news';

const RECENT_PAGES = 3;
/** The first poll only takes stock: what was there at sign-in is no news. */
const BASELINE = 'baseline';

/** The statuses that someone other than the shop brings about. */
const TITLES: Partial<Record<OrderStatus, string>> = {
  nego: 'Pesanan baru dengan nego',
  ready: 'Pesanan baru',
  canceled: 'Pesanan dibatalkan',
  updating: 'Sekolah meminta perubahan jumlah',
  canceling: 'Sekolah meminta pembatalan',
  returning: 'Sekolah menolak penyelesaian',
  complained: 'Komplain dari sekolah',
  delivered: 'Barang tiba di sekolah',
  bast_generated: 'BAST terbit',
  payment_verified: 'Pembayaran terverifikasi',
  payment_forwarded: 'Dana diteruskan ke toko',
  order_rated: 'Ulasan baru',
  closed: 'Pesanan ditutup',
};

const NEED_AN_ANSWER: OrderStatus[] = ['ready', 'updating', 'canceling', 'returning', 'complained'];
/** Asked for one by one in a busy shop, where such an order may lie past the recent pages. */
const WATCHED: OrderStatus[] = [...NEED_AN_ANSWER, 'payment_forwarded'];

async function watchedOrders(read: Reader): Promise<Order[]> {
  const { rows: orders, hasMore } = await readPages(
    (page) => read(sellerOrders.list, { page }),
    RECENT_PAGES,
  );
  for (const status of hasMore ? WATCHED : [])
    orders.push(...(await read(sellerOrders.list, { status })).rows);
  return distinctRows(orders);
}

const offerId = (order: Order): string => `offer ${order.id}`;
const stateId = (order: Order): string =>
  order.status === 'proposed'
    ? offerId(order)
    : `order ${order.id} ${order.status} ${order.statusUpdatedAt ?? ''}`;
const roundId = ({ id, rounds, schoolPrice }: Negotiation): string =>
  `nego ${id} ${rounds.length} ${schoolPrice ?? ''}`;
const takenId = (order: Order): string => `offer taken ${order.id}`;

function orderNews(order: Order, title: string): News {
  const message = [order.orderNo, order.schoolName, formatRupiah(chargedBill(order).total)]
    .filter(Boolean)
    .join(' · ');
  return { title, message, path: orderScreen(order.id) };
}

export const shopNews: NewsSource = async (read, seenAmong) => {
  const orders = await watchedOrders(read);
  const offers = (await read(negotiations.inbox, {})).rows.filter(({ state }) => state === 'waiting_seller');
  const current = [BASELINE, ...orders.map(stateId), ...offers.map(roundId)];
  const seen = await seenAmong([...current, ...orders.map(offerId), ...orders.map(takenId)]);
  // `processed` is the shop's own doing, unless it follows an offer that the school had to answer.
  const taken = orders.filter(
    (order) => order.status === 'processed' && seen.has(offerId(order)) && !seen.has(takenId(order)),
  );

  const news = [
    ...orders.toReversed().flatMap((order) => {
      const title = isKnownStatus(order.status) ? TITLES[order.status] : undefined;
      return title === undefined || seen.has(stateId(order)) ? [] : [orderNews(order, title)];
    }),
    ...taken.map((order) => orderNews(order, 'Sekolah menerima tawaran Anda')),
    ...offers
      .filter((offer) => !seen.has(roundId(offer)))
      .map(({ product, school, schoolPrice }) => ({
        title: 'Nego harga dari sekolah',
        message: [product?.name, school?.name, formatRupiah(schoolPrice)].filter(Boolean).join(' · '),
        path: '/negosiasi',
      })),
  ];
  return {
    news: seen.has(BASELINE) ? news : [],
    ids: [...current.filter((id) => !seen.has(id)), ...taken.map(takenId)],
    unread:
      offers.length + orders.filter(({ status }) => NEED_AN_ANSWER.some((each) => each === status)).length,
  };
};
