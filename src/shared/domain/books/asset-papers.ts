// What the papers of the register hold: the cards KIB B and E, a room's list, and the recap of what was bought.
import { formatLongDate, type Day } from '../dates';
import { formatNumber, formatRupiah, sum } from '../money';
import {
  HEAD_AND_TREASURER,
  type PaperCell,
  type PaperSignature,
  type PaperTable,
  type SchoolPaper,
} from '../school-paper';
import {
  CONDITIONS,
  formatRegisterNos,
  heldLots,
  isCapitalised,
  isSameRoom,
  thresholdOf,
  unitCostOf,
  type Asset,
  type Lot,
} from './asset-register';
import { monthsOf, periodName, type Period } from './periods';
import type { SchoolRules } from './rules';
import { isSameSource } from './sources';

/** A card or a room's list shows what the school held on its date. */
export type AskedAssetPaper = { date: Day } & (
  { paper: 'B' | 'E' } | { paper: 'room'; room: string } | { paper: 'recap'; period: Period }
);

export type AssetPaper = SchoolPaper & { subtitle: string };

type Column<Row> = PaperTable['columns'][number] & { cell: (row: Row) => PaperCell; isSummed?: boolean };

const text = <Row>(title: string, width: number | undefined, cell: (row: Row) => string): Column<Row> => ({
  title,
  kind: 'text',
  width,
  cell,
});

function tableOf<Row>(columns: Column<Row>[], rows: readonly Row[], caption?: string): PaperTable {
  const totals = columns.map(({ cell, isSummed }) =>
    isSummed ? sum(rows.map((row) => Number(cell(row)))) : null,
  );
  return {
    caption,
    columns: [
      { title: 'No.', kind: 'number', width: 18 },
      ...columns.map(({ title, kind, width }) => ({ title, kind, width })),
    ],
    rows: rows.map((row, index) => [index + 1, ...columns.map(({ cell }) => cell(row))]),
    totals: [[rows.length > 0 ? 'Jumlah' : 'Nihil', ...totals]],
  };
}

type Counted = Pick<Lot, 'asset' | 'value'> & { units: Asset['units'] };

const CODE = text<Counted>('Kode barang', 76, ({ asset }) => asset.code);
const NUMBERS = text<Counted>('Nomor register', 36, ({ units }) => formatRegisterNos(units));
const YEAR = text<Counted>('Tahun', 26, ({ asset }) => asset.date.slice(0, 4));
const ORIGIN = text<Counted>('Asal', 54, ({ asset }) => asset.origin);
const DOCUMENT = text<Counted>('Dokumen', 54, ({ asset }) => asset.document);
const SERIAL = text<Lot>('Nomor seri', 84, ({ units }) => units[0].serial);
/** KIB B has no room for a column of each. */
const MAKE_AND_SERIAL = text<Lot>('Merek/tipe, nomor seri', 78, ({ asset, units }) =>
  [asset.make, units[0].serial].filter(Boolean).join(', '),
);
const CONDITION = text<Lot>('Kondisi', 32, ({ units }) => CONDITIONS[units[0].condition]);
const COUNT: Column<Counted> = {
  title: 'Jumlah',
  kind: 'number',
  width: 30,
  isSummed: true,
  cell: ({ units }) => units.length,
};
const COST: Column<Counted> = {
  title: 'Harga satuan',
  kind: 'money',
  width: 60,
  cell: ({ asset }) => unitCostOf(asset),
};
const VALUE: Column<Counted> = {
  title: 'Nilai',
  kind: 'money',
  width: 68,
  isSummed: true,
  cell: ({ value }) => value,
};
const nameColumn = (title = 'Nama barang'): Column<Counted> =>
  text(title, undefined, ({ asset }) => asset.name);
const makeColumn = (title: string, width: number): Column<Counted> =>
  text(title, width, ({ asset }) => asset.make);

const COST_NOTE = 'Nilai sudah termasuk pajak dan ongkos kirim. Harga satuan dibulatkan ke rupiah.';

const signedWith = (role: string, name = ''): PaperSignature[] => [
  { intent: 'Mengetahui,', by: 'head' },
  { by: { role, name } },
];

function inventoryCard(card: 'B' | 'E', date: Day, assets: readonly Asset[], rules: SchoolRules): AssetPaper {
  const described =
    card === 'B'
      ? [nameColumn(), NUMBERS, MAKE_AND_SERIAL]
      : [nameColumn('Judul/nama barang'), NUMBERS, makeColumn('Pencipta/ penerbit', 56)];
  const room = text<Lot>('Ruang', 54, ({ units }) => units[0].room);
  const columns = [CODE, ...described, YEAR, ORIGIN, DOCUMENT, COUNT, COST, VALUE, room];
  const lots = assets.filter((asset) => asset.card === card).flatMap((asset) => heldLots(asset, date));
  const { above = [], below = [] } = Object.groupBy(lots, ({ asset }) =>
    isCapitalised(card, unitCostOf(asset), rules) ? 'above' : 'below',
  );
  const threshold = formatRupiah(thresholdOf(card, rules));
  return {
    title: `Kartu Inventaris Barang (KIB) ${card}`,
    subtitle: `${card === 'B' ? 'Peralatan dan Mesin' : 'Aset Tetap Lainnya'}, per ${formatLongDate(date)}`,
    isLandscape: true,
    tables:
      below.length === 0
        ? [tableOf(columns, above)]
        : [tableOf(columns, above, 'Intrakomptabel'), tableOf(columns, below, 'Ekstrakomptabel')],
    notes: [
      COST_NOTE,
      ...(below.length > 0 ? [`Ekstrakomptabel: harga satuannya tidak lebih dari ${threshold}.`] : []),
    ],
    date,
    signatures: signedWith('Pengurus Barang'),
  };
}

function roomList(room: string, date: Day, assets: readonly Asset[]): AssetPaper {
  const lots = assets
    .flatMap((asset) => heldLots(asset, date))
    .filter(({ units }) => isSameRoom(units[0].room, room));
  const holder = text<Lot>('Pemegang', 74, ({ units }) => units[0].holder);
  const [only, another] = new Set(lots.map(({ units }) => units[0].holder));
  const columns = [
    CODE,
    nameColumn(),
    NUMBERS,
    makeColumn('Merek/tipe', 74),
    SERIAL,
    YEAR,
    COUNT,
    VALUE,
    CONDITION,
    holder,
  ];
  return {
    title: 'Kartu Inventaris Ruangan',
    subtitle: `${room}, per ${formatLongDate(date)}`,
    isLandscape: true,
    tables: [tableOf(columns, lots)],
    date,
    signatures: signedWith('Penanggung Jawab Ruangan', another === undefined ? only : ''),
  };
}

/** Permendagri 3/2023 asks for this each month. A gift or other entry by hand is listed too, with its origin. */
function recap(period: Period, date: Day, assets: readonly Asset[], rules: SchoolRules): AssetPaper {
  const months = monthsOf(period).map((month) => `${period.year}-${String(month).padStart(2, '0')}`);
  const bought = assets
    .filter((asset) => months.includes(asset.date.slice(0, 7)))
    .filter(({ origin }) => period.funding === null || isSameSource(origin, period.funding))
    .sort((a, b) => a.date.localeCompare(b.date));
  const day: Column<Counted> = { title: 'Tanggal', kind: 'day', width: 46, cell: ({ asset }) => asset.date };
  const unit = text<Counted>('Satuan', 44, ({ asset }) => asset.unit);
  const columns = [
    day,
    DOCUMENT,
    CODE,
    nameColumn(),
    { ...NUMBERS, width: 64 },
    ORIGIN,
    COUNT,
    unit,
    COST,
    VALUE,
  ];
  const rows = bought.map((asset) => ({ asset, units: asset.units, value: asset.total }));
  const small = bought.filter((asset) => !isCapitalised(asset.card, unitCostOf(asset), rules));
  const smallNote = `Termasuk ${formatNumber(small.length)} jenis barang ekstrakomptabel senilai ${formatRupiah(sum(small.map(({ total }) => total)))}.`;
  return {
    title: 'Rekapitulasi Pembelian Aset',
    subtitle: periodName(period),
    isLandscape: true,
    tables: [tableOf(columns, rows)],
    notes: [COST_NOTE, ...(small.length > 0 ? [smallNote] : [])],
    date,
    signatures: HEAD_AND_TREASURER,
  };
}

export function assetPaper(asked: AskedAssetPaper, assets: readonly Asset[], rules: SchoolRules): AssetPaper {
  if (asked.paper === 'recap') return recap(asked.period, asked.date, assets, rules);
  if (asked.paper === 'room') return roomList(asked.room, asked.date, assets);
  return inventoryCard(asked.paper, asked.date, assets, rules);
}
