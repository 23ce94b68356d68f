import { sellerOrders } from '@/shared/api/seller-orders';
import { goodsSummary, type Order, type OrderItem } from '@/shared/api/shapes/order';
import type { OrderFilters } from '@/shared/bridge/spreadsheets';
import { dayOf, formatDate, type Day } from '@/shared/domain/dates';
import { chargedBill } from '@/shared/domain/orders/bill';
import { STATUS_GROUPS } from '@/shared/domain/orders/order-progress';
import { isOneOf, statusLabel, UNFULFILLED_STATUSES } from '@/shared/domain/orders/order-status';
import type { Caller } from '../../accounts/accounts';
import { isFoundBy } from '../../data/reads/list-copy';
import { readList } from '../../data/reads/read-many';
import type { ShopSkus } from '../../data/reads/shop-skus';
import type { Task } from '../../tasks/tasks';
import { column, tableOf, totalOf, type ColumnOf, type Workbook } from '../writing/workbook';

const ORDERS: ColumnOf<Order>[] = [
  column('No. Pesanan', 'text', (order) => order.orderNo),
  column('Waktu Pesan (WIB)', 'moment', (order) => order.orderedAt),
  column('Status', 'text', (order) => statusLabel(order.status)),
  column('Sekolah', 'text', (order) => order.schoolName),
  column('NPSN', 'text', (order) => order.school?.npsn),
  column('NPWP Sekolah', 'text', (order) => order.school?.npwp),
  column('Barang', 'text', goodsSummary),
  column('Harga Barang', 'money', (order) => chargedBill(order).goods),
  column('PPN', 'money', (order) => chargedBill(order).tax),
  column('Ongkos Kirim', 'money', (order) => chargedBill(order).shipping),
  column('Potongan Denda', 'money', (order) => chargedBill(order).fine),
  column('Jumlah', 'money', (order) => chargedBill(order).total),
  column('Tanggal Bayar', 'day', (order) => order.paymentDate),
  column('Sumber Dana', 'text', (order) => order.funding),
  column('Kurir', 'text', (order) => order.courier.name),
  column('No. Resi', 'text', (order) => order.courier.waybill),
];

const ITEMS: ColumnOf<{ order: Order; item: OrderItem }>[] = [
  column('No. Pesanan', 'text', ({ order }) => order.orderNo),
  column('Status', 'text', ({ order }) => statusLabel(order.status)),
  column('Sekolah', 'text', ({ order }) => order.schoolName),
  column('Barang', 'text', ({ item }) => item.productName),
  column('Dipesan', 'number', ({ item }) => item.quantity),
  column('Diterima', 'number', ({ item }) => item.bast?.quantity),
  column('Satuan', 'text', ({ item }) => item.unit),
  column('Harga Satuan', 'money', ({ item }) => item.price),
  column('Harga Barang', 'money', ({ order, item }) => (order.bast ? item.bast : item)?.totalPrice),
  column('PPN', 'money', ({ order, item }) => (order.bast ? item.bast : item)?.taxPrice),
];

export async function shopOrders(
  shopSkus: ShopSkus,
  caller: Caller,
  filters: OrderFilters,
  today: Day,
  task: Task,
): Promise<Workbook> {
  const { q = '', status, period, school, courier } = filters;
  const group = STATUS_GROUPS.find(({ value }) => value === filters.group);
  // A backend takes one status at a time and searches in its own way, so the rest is picked out here, as on screen.
  const query = { status: group ? undefined : status };
  const list = await readList(
    'Membaca daftar pesanan',
    (page) => caller.client.read(sellerOrders.list, { ...query, page }),
    task,
  );
  const skus = q === '' ? undefined : await shopSkus.of(caller.id);
  const orders = list.rows.filter(
    (order) =>
      (!group || isOneOf(order.status, group.statuses)) &&
      (period === undefined || (order.orderedAt !== null && dayOf(order.orderedAt).startsWith(period))) &&
      (school ?? order.schoolName) === order.schoolName &&
      (courier ?? order.courier.name) === order.courier.name &&
      isFoundBy(order, q, skus),
  );
  const standing = orders.filter((order) => !isOneOf(order.status, UNFULFILLED_STATUSES));
  const unknown = standing.filter((order) => chargedBill(order).total === null).length;
  const bare = orders.filter(({ items }) => items.length === 0).length;
  const chosen = group?.label ?? (status === undefined ? 'Semua status' : statusLabel(status));
  const scope = `${[chosen, period, school, courier, q && `kata kunci "${q}"`].filter(Boolean).join(', ')}. Keadaan ${formatDate(today)}, dalam rupiah.`;
  const items = orders.flatMap((order) => order.items.map((item) => ({ order, item })));
  return {
    fileName: `Pesanan ${today}`,
    warnings: [
      ...(list.isWhole ? [] : ['Sebagian pesanan dari server tidak dapat dibaca, jadi tidak tercantum.']),
      ...(unknown > 0 ? [`${unknown} pesanan tidak diketahui jumlahnya, jadi tidak ikut dijumlahkan.`] : []),
      ...(bare > 0 ? [`Server tidak menyebutkan barang dari ${bare} pesanan.`] : []),
    ],
    sheets: [
      {
        name: 'Pesanan',
        titles: ['Daftar pesanan', scope],
        ...tableOf(ORDERS, orders),
        totals: [totalOf('Jumlah, tanpa pesanan yang batal', ORDERS, standing)],
      },
      { name: 'Barang', titles: ['Barang per pesanan', scope], ...tableOf(ITEMS, items) },
    ],
  };
}
