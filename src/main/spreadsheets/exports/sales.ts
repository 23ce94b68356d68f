// A shop's sales for its bookkeeper, and the income tax that the operator has withheld from them.
import { dialectOf } from '@/shared/api/dialect';
import { sellerOrders } from '@/shared/api/seller-orders';
import { formatDate, type Day } from '@/shared/domain/dates';
import { sumKnown } from '@/shared/domain/money';
import { isPaid } from '@/shared/domain/orders/spending';
import {
  byProduct,
  bySchool,
  monthsName,
  salesIn,
  salesWarnings,
  totalIn,
  type Months,
  type ProductSales,
  type Sale,
  type SchoolSales,
} from '@/shared/domain/selling/sales';
import type { Caller } from '../../accounts/accounts';
import { readList } from '../../data/reads/read-many';
import type { ShopSkus } from '../../data/reads/shop-skus';
import type { Task } from '../../tasks/tasks';
import { column, tableOf, totalOf, type ColumnOf, type Sheet, type Workbook } from '../writing/workbook';
import { payouts } from './payouts';

const INVOICE: ColumnOf<Sale>[] = [
  column('No. Faktur', 'text', (sale) => sale.invoiceNo),
  column('No. Pesanan', 'text', (sale) => sale.orderNo),
  column('Sekolah', 'text', (sale) => sale.school?.name),
  column('NPWP Sekolah', 'text', (sale) => sale.school?.npwp),
  column('Tanggal Bayar', 'day', (sale) => sale.paidOn),
];

const INCOME_TAX: ColumnOf<Sale>[] = [
  column('DPP PPh 22', 'money', (sale) => sumKnown([sale.goods, sale.shipping])),
  column('PPh 22', 'money', (sale) => sale.incomeTax),
];

const SALES: ColumnOf<Sale>[] = [
  ...INVOICE,
  column('Tanggal Diteruskan', 'day', (sale) => sale.forwardedOn),
  column('Harga Barang', 'money', (sale) => sale.goods),
  column('Ongkos Kirim', 'money', (sale) => sale.shipping),
  column('DPP PPN', 'money', (sale) => sale.taxable),
  column('DPP Nilai Lain', 'money', ({ taxable }) => taxable && Math.round((taxable * 11) / 12)),
  column('PPN', 'money', (sale) => sale.vat),
  column('Potongan Denda', 'money', (sale) => sale.fine),
  column('Dibayar Sekolah', 'money', (sale) => sale.total),
  ...INCOME_TAX,
  column('Biaya Layanan', 'money', (sale) => sale.fee),
  column('Diterima Toko', 'money', (sale) => sale.net),
];

const SCHOOLS: ColumnOf<SchoolSales>[] = [
  column('Sekolah', 'text', ({ school }) => school?.name),
  column('NPSN', 'text', ({ school }) => school?.npsn),
  column('Pesanan', 'number', ({ sales }) => sales.length),
  column('Harga Barang', 'money', ({ sales }) => totalIn(sales, 'goods')),
  column('Dibayar Sekolah', 'money', ({ sales }) => totalIn(sales, 'total')),
  column('Diterima Toko', 'money', ({ sales }) => totalIn(sales, 'net')),
];

const productColumns = (skus: ReadonlyMap<string, string>): ColumnOf<ProductSales>[] => [
  column('Produk', 'text', (product) => product.name),
  column('SKU', 'text', (product) => skus.get(product.productId ?? '')),
  column('Terjual', 'number', (product) => product.quantity),
  column('Satuan', 'text', (product) => product.unit),
  column('Harga Barang', 'money', (product) => product.amount),
  column('PPN', 'money', (product) => product.vat),
];

function sheetOf<Row>(name: string, titles: string[], columns: ColumnOf<Row>[], rows: Row[]): Sheet {
  return { name, titles, ...tableOf(columns, rows), totals: [totalOf('Jumlah', columns, rows)] };
}

const hasWallet = ({ client }: Caller): boolean => dialectOf(client.connection.server.settings).hasWallet;

/** Not from the list's copy, which may miss a correction to a finished order for some days. The tax office reads this. */
async function readSales(
  caller: Caller,
  months: Months,
  task: Task,
): Promise<{ sales: Sale[]; warnings: string[] }> {
  const list = await readList(
    'Membaca daftar pesanan',
    (page) => caller.client.read(sellerOrders.list, { page }),
    task,
  );
  const sales = salesIn(list.rows, months, !hasWallet(caller));
  const undated = list.rows.filter((order) => isPaid(order) && order.paymentDate === null).length;
  const warnings = [
    ...(list.isWhole ? [] : ['Sebagian pesanan dari server tidak dapat dibaca, jadi tidak tercantum.']),
    ...(undated > 0
      ? [`${undated} pesanan yang dibayar tidak bertanggal, jadi tidak masuk periode mana pun.`]
      : []),
  ];
  return { sales, warnings };
}

export async function salesWorkbook(
  skus: ShopSkus,
  caller: Caller,
  months: Months,
  today: Day,
  task: Task,
): Promise<Workbook> {
  const { sales, warnings } = await readSales(caller, months, task);
  const wallet = hasWallet(caller) ? await payouts(caller, today, task, months) : null;
  const titlesOf = (title: string): string[] => [
    `${title}, ${monthsName(months)}`,
    `Menurut tanggal bayar, dalam rupiah. Keadaan ${formatDate(today)}. Potongan dihitung dari faktur.`,
  ];
  return {
    fileName: `Penjualan ${monthsName(months)}`,
    warnings: [...warnings, ...salesWarnings(sales), ...(wallet?.warnings ?? [])],
    sheets: [
      sheetOf('Penjualan', titlesOf('Penjualan'), SALES, sales),
      sheetOf(
        'Per Produk',
        titlesOf('Penjualan per produk'),
        productColumns(await skus.of(caller.id)),
        byProduct(sales),
      ),
      sheetOf('Per Sekolah', titlesOf('Penjualan per sekolah'), SCHOOLS, bySchool(sales)),
      ...(wallet?.sheets ?? []),
    ],
  };
}

/** Only a confirmed payment has an invoice, which stands as the slip of the tax withheld. */
export async function incomeTaxCredits(caller: Caller, months: Months, task: Task): Promise<Workbook> {
  const { sales, warnings } = await readSales(caller, months, task);
  const titles = [
    `PPh 22 yang dipungut operator, ${monthsName(months)}`,
    'Menurut tanggal bayar, dalam rupiah. Faktur berlaku sebagai bukti pungut (PMK 58/2022, Pasal 10).',
  ];
  return {
    fileName: `Kredit PPh 22 ${monthsName(months)}`,
    warnings: [...warnings, ...salesWarnings(sales)],
    sheets: [
      sheetOf(
        'PPh 22',
        titles,
        [...INVOICE, ...INCOME_TAX],
        sales.filter(({ invoiceNo }) => invoiceNo !== null),
      ),
    ],
  };
}
