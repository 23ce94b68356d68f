// The papers that a shop itself issues, as plain data. They are laid out as a school's own papers are.
import { formatLongDate, type Day, type Instant } from '../dates';
import { formatNumber, MISSING, sum, type Rupiah } from '../money';
import { needsWaybill } from '../orders/couriers';
import { statusLabel } from '../orders/order-status';
import { WAREHOUSE_PAPERS } from '../paper';
import { toWrite, type PaperTable, type SchoolPaper, type Stationery } from '../school-paper';
import { truncate } from '../text';

/** A table's row is never split, so it must not outgrow a page. */
const MAX_CELL = 400;

interface Goods {
  productId: string | null;
  productName: string;
  sku: string | null;
  unit: string | null;
  quantity: number | null;
}

export interface Sender {
  name: string | null;
  address: string | null;
  phone: string | null;
  email: string | null;
  cityName: string | null;
}

/** An order as the warehouse sees it. */
export interface Consignment {
  orderNo: string;
  orderedAt: Instant | null;
  status: string;
  needsShipping: boolean;
  schoolName: string;
  address: string;
  /** Whom the driver calls. */
  contact: string;
  note: string | null;
  courier: { code: string | null; name: string | null; waybill: string | null };
  totalWeight: number | null;
  /** Null until the shop has counted them. */
  parcels: number | null;
  sender: Sender;
  goods: Goods[];
}

const joined = (parts: readonly (string | null | false)[], by = ' · '): string =>
  parts.filter(Boolean).join(by);

export const weightOf = ({ totalWeight }: Pick<Consignment, 'totalWeight'>): string | null =>
  totalWeight ? `${(totalWeight / 1000).toLocaleString('id-ID')} kg` : null;

/** A shop's papers name their own signers. */
export function shopStationery({ name, address, phone, email, cityName }: Sender): Stationery {
  const nobody = { name: '', id: '' };
  return {
    letterhead: {
      authority: '',
      name: name ?? '',
      address: truncate(address ?? '', MAX_CELL),
      contact: joined([phone && `Telp. ${phone}`, email]),
      place: cityName ?? '',
      leftLogo: '',
      rightLogo: '',
    },
    signers: { head: nobody, treasurer: nobody },
  };
}

const NUMBER = { title: 'No.', kind: 'number', width: 18 } as const;
const GOODS_COLUMNS: PaperTable['columns'] = [
  { title: 'SKU', kind: 'text', width: 78 },
  { title: 'Barang', kind: 'text' },
  { title: 'Jumlah', kind: 'number', width: 36 },
  { title: 'Satuan', kind: 'text', width: 42 },
];

const goodsCells = ({ sku, productName, quantity, unit }: Goods): PaperTable['rows'][number] => [
  sku ?? MISSING,
  truncate(productName, MAX_CELL),
  quantity ?? MISSING,
  unit,
];

/** One line for each product, in the order of the SKUs. A sum with an unknown part is unknown. */
function summed(consignments: readonly Consignment[]): (Goods & { orders: number })[] {
  const lines = consignments.flatMap(({ goods }, order) => goods.map((line) => ({ ...line, order })));
  const groups = Map.groupBy(lines, ({ productId, productName, unit }) =>
    JSON.stringify([productId, productId === null && productName, unit]),
  );
  const collator = new Intl.Collator('id', { numeric: true });
  return [...groups.values()]
    .flatMap((group) =>
      group.slice(0, 1).map((first) => ({
        ...first,
        quantity: group.some(({ quantity }) => quantity === null)
          ? null
          : sum(group.map(({ quantity }) => quantity ?? 0)),
        orders: new Set(group.map(({ order }) => order)).size,
      })),
    )
    .sort(
      (a, b) =>
        Number(a.sku === null) - Number(b.sku === null) ||
        collator.compare(a.sku ?? '', b.sku ?? '') ||
        collator.compare(a.productName, b.productName),
    );
}

export function pickList(consignments: readonly Consignment[], date: Day): SchoolPaper {
  const goods = summed(consignments);
  const remarkOf = ({ status, note }: Consignment): string =>
    joined([status !== 'processed' && `Status: ${statusLabel(status)}`, note && truncate(note, MAX_CELL)]);
  return {
    title: WAREHOUSE_PAPERS.pickList,
    subtitle: `${consignments.length} pesanan, ${formatNumber(goods.length)} jenis barang`,
    tables: [
      {
        columns: [
          NUMBER,
          ...GOODS_COLUMNS,
          { title: 'Pesanan', kind: 'number', width: 38 },
          { title: 'Diambil', kind: 'text', width: 36 },
        ],
        rows: goods.map((line, index) => [index + 1, ...goodsCells(line), line.orders, null]),
      },
      {
        caption: 'Pesanan yang dijumlahkan',
        columns: [
          NUMBER,
          { title: 'Pesanan', kind: 'text', width: 104 },
          { title: 'Sekolah', kind: 'text' },
          { title: 'Kurir', kind: 'text', width: 70 },
          { title: 'Catatan', kind: 'text', width: 130 },
        ],
        rows: consignments.map((each, index) => [
          index + 1,
          each.orderNo,
          each.schoolName,
          each.courier.name,
          remarkOf(each),
        ]),
      },
    ],
    date,
    signatures: [
      { intent: 'Diambil oleh,', by: { role: 'Petugas gudang', name: '' } },
      { intent: 'Diperiksa oleh,', by: { role: 'Pemeriksa', name: '' } },
    ],
  };
}

/** The surat jalan. It shows no prices, since it passes through a driver's hands. */
export function deliveryNote(consignment: Consignment, date: Day): SchoolPaper {
  const { orderNo, orderedAt, courier, parcels, note } = consignment;
  return {
    title: WAREHOUSE_PAPERS.deliveryNote,
    number: `SJ/${orderNo}`,
    facts: [
      ['Kepada', consignment.schoolName],
      ['Alamat', consignment.address || null],
      ['Kontak', consignment.contact || null],
      ['Pesanan SIPLah', joined([orderNo, orderedAt && formatLongDate(orderedAt)], ', ')],
      ['Kurir', joined([courier.name, courier.waybill && `resi ${courier.waybill}`], ', ') || null],
      ['Nomor kendaraan', needsWaybill(consignment) ? null : toWrite(40)],
      ['Jumlah koli', joined([`${parcels ?? toWrite(12)} koli`, weightOf(consignment)], ', ')],
      ['Catatan sekolah', note && truncate(note, MAX_CELL)],
    ],
    tables: [
      {
        columns: [NUMBER, ...GOODS_COLUMNS, { title: 'Keterangan', kind: 'text', width: 70 }],
        rows: consignment.goods.map((line, index) => [index + 1, ...goodsCells(line), null]),
      },
    ],
    closing: { lines: [`Barang di atas diterima pada tanggal ${toWrite(40)}`] },
    notes: ['Surat jalan ini bukan pengganti BAST, yang diisi sekolah di SIPLah.'],
    date,
    signatures: [
      { intent: 'Diterima oleh,', by: { role: 'Pihak sekolah', name: '' } },
      { intent: 'Diantar oleh,', by: { role: 'Pengemudi atau kurir', name: '' } },
      { intent: 'Dikirim oleh,', by: { role: 'Pihak toko', name: '' } },
    ],
  };
}

/** An address ends with its widest region, so reading it backwards puts neighbours together. */
const areaOf = ({ address }: Consignment): string =>
  address
    .split(',')
    .map((part) => part.trim())
    .filter((part) => !/^\d*$/.test(part))
    .reverse()
    .join(',');

/** One stop for each school and address, with what is unloaded there. */
export function routeSheet(consignments: readonly Consignment[], date: Day): SchoolPaper {
  const byArea = consignments.toSorted((a, b) => areaOf(a).localeCompare(areaOf(b), 'id'));
  const stops = [...Map.groupBy(byArea, ({ schoolName, address }) => `${schoolName}\n${address}`).values()];
  const parcelsIn = (all: readonly Consignment[]): number | null =>
    all.some(({ parcels }) => parcels === null) ? null : sum(all.map(({ parcels }) => parcels ?? 0));
  const distinct = (texts: string[]): string => joined([...new Set(texts)], ', ');
  // An order that a courier is to collect must not ride in the van unnoticed.
  const numberOf = (each: Consignment): string =>
    needsWaybill(each) && each.courier.name ? `${each.orderNo} (${each.courier.name})` : each.orderNo;
  const total = parcelsIn(consignments);
  return {
    title: WAREHOUSE_PAPERS.routeSheet,
    subtitle: joined(
      [`${stops.length} tujuan`, `${consignments.length} pesanan`, total !== null && `${total} koli`],
      ', ',
    ),
    isLandscape: true,
    facts: [
      ['Pengemudi', toWrite(60)],
      ['Nomor kendaraan', toWrite(60)],
    ],
    tables: [
      {
        columns: [
          NUMBER,
          { title: 'Sekolah', kind: 'text', width: 120 },
          { title: 'Alamat', kind: 'text' },
          { title: 'Kontak', kind: 'text', width: 96 },
          { title: 'Pesanan', kind: 'text', width: 150 },
          { title: 'Koli', kind: 'number', width: 22 },
          { title: 'Jam tiba', kind: 'text', width: 36 },
          { title: 'Paraf', kind: 'text', width: 56 },
        ],
        rows: stops.map((stop, index) => [
          index + 1,
          distinct(stop.map(({ schoolName }) => schoolName)),
          distinct(stop.map(({ address }) => address)),
          truncate(distinct(stop.map(({ contact }) => contact)), MAX_CELL),
          truncate(distinct(stop.map(numberOf)), 2 * MAX_CELL),
          parcelsIn(stop),
          null,
          null,
        ]),
      },
      ...stops.map((stop, index): PaperTable => ({
        caption: `Diturunkan di tujuan ${index + 1}: ${distinct(stop.map(({ schoolName }) => schoolName))}`,
        columns: [NUMBER, ...GOODS_COLUMNS, { title: 'Dimuat', kind: 'text', width: 36 }],
        rows: summed(stop).map((line, row) => [row + 1, ...goodsCells(line), null]),
      })),
    ],
    date,
    signatures: [
      { intent: 'Dimuat oleh,', by: { role: 'Petugas gudang', name: '' } },
      { intent: 'Dibawa oleh,', by: { role: 'Pengemudi', name: '' } },
    ],
  };
}

/** A school's debts as the screen shows them. */
export interface Statement {
  school: { name: string; address: string | null };
  debts: { orderNo: string; nextStep: string; since: Day; days: number; amount: Rupiah | null }[];
}

export const STATEMENT_TITLE = 'Rincian Tagihan';

/** It names no account number, since a school must pay through the operator. */
export function statementPaper({ school, debts }: Statement, shop: Sender, date: Day): SchoolPaper {
  const total = sum(debts.map(({ amount }) => amount ?? 0));
  const unknown = debts.filter(({ amount }) => amount === null).length;
  return {
    title: STATEMENT_TITLE,
    subtitle: `Per ${formatLongDate(date)}`,
    addressee: ['Yth. Kepala Sekolah dan Bendahara', school.name, school.address ?? ''].filter(Boolean),
    opening: 'Menurut catatan kami, pesanan SIPLah berikut sudah tiba di sekolah dan belum dibayar.',
    tables: [
      {
        columns: [
          NUMBER,
          { title: 'Pesanan', kind: 'text', width: 116 },
          { title: 'Keterangan', kind: 'text' },
          { title: 'Tiba', kind: 'day', width: 50 },
          { title: 'Umur (hari)', kind: 'number', width: 48 },
          { title: 'Jumlah', kind: 'money', width: 76 },
        ],
        rows: debts.map(({ orderNo, nextStep, since, days, amount }, index) => [
          index + 1,
          orderNo,
          nextStep.charAt(0).toUpperCase() + nextStep.slice(1),
          since,
          days,
          amount ?? MISSING,
        ]),
        totals: [['Jumlah', null, null, null, null, total]],
      },
    ],
    total,
    totalLabel: 'Jumlah tagihan',
    closing: {
      lines: [
        ...(unknown > 0
          ? [`Nilai ${unknown} pesanan belum diketahui, dan belum termasuk dalam jumlah ini.`]
          : []),
        'Mohon dibayar melalui SIPLah, dari halaman tiap pesanan, dan tidak langsung kepada toko. Abaikan surat ini jika sudah dibayar. Terima kasih.',
      ],
    },
    notes: ['Rincian ini bukan faktur atau kuitansi.'],
    date,
    signatures: [{ intent: 'Hormat kami,', by: { role: shop.name ?? 'Pihak toko', name: '' } }],
  };
}
