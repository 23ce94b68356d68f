// A shop's products, the empty template, and the report of an import.
import type { OwnProduct } from '@/shared/api/shapes/product';
import { showcases } from '@/shared/api/showcases';
import { OUTCOMES, VERDICTS, type ImportRow, type Remark } from '@/shared/bridge/product-import';
import { MAX_PRODUCT_PHOTOS } from '@/shared/domain/buying/product-rules';
import type { Day } from '@/shared/domain/dates';
import { labelOf, PRODUCT_KEYS, type ProductKey } from '@/shared/sheets/product-columns';
import type { Caller } from '../../accounts/accounts';
import { mapInSlices } from '../../tasks/in-slices';
import type { Task } from '../../tasks/tasks';
import { baselineCell } from '../product-import/baseline';
import { pathText, readCategories } from '../product-import/categories';
import { FIELDS } from '../product-import/fields';
import { listingOf, readShop, type Listing, type Shop } from '../product-import/shop';
import { column, tableOf, type ColumnOf, type Sheet, type Value, type Workbook } from '../writing/workbook';

const SPARE_ROWS = 1000;
const WIDTHS: Partial<Record<ProductKey, number>> = {
  sku: 18,
  name: 42,
  category: 24,
  description: 40,
  photos: 18,
  isbn: 17,
  showcase: 20,
  wholesales: 26,
  baseline: 28,
};

const GUIDE = [
  'Isi lembar Produk, satu produk per baris. Kolom boleh dihapus atau ditukar urutannya.',
  'Produk baru: kosongkan ID Produk. Isi SKU, Nama Produk, Kategori, Harga Sebelum PPN, Stok, dan Berat (kecuali jasa).',
  'Bila dikosongkan, produk baru langsung dijual, kena PPN, dan deskripsinya sama dengan namanya.',
  'Mengubah produk: isi ID Produk atau SKU-nya, dan hanya kolom yang berubah. Sel kosong tidak mengubah apa pun.',
  'Dari hasil ekspor, hanya sel yang Anda ubah yang diimpor, jadi stok yang sudah terjual tidak kembali. Untuk itu, biarkan kolom Jejak Ekspor.',
  'Tanda - menghapus etalase, merek, garansi, harga grosir, harga zona, atau ukuran.',
  `Foto: nama berkas JPG atau PNG, paling banyak ${MAX_PRODUCT_PHOTOS}, dipisah titik koma: depan.jpg; samping.jpg. Foldernya dipilih saat mengimpor.`,
  'Jenis: Non Buku, Buku, atau Jasa. Buku harus punya ISBN.',
  'Status: Dijual, Tidak dijual, atau Diarsipkan.',
  'Harga Zona: zona tanpa harga sendiri mengikuti Harga Sebelum PPN.',
  'Harga Grosir: jumlah = harga, dipisah titik koma: 10 = 9.000; 50 = 8.500.',
  'Kena PPN, Termasuk Ongkir, Produk UMKM, Produk Dalam Negeri, dan Barang Bekas: Ya atau Tidak.',
  'Simpan sebagai .xlsx. Dalam CSV, Excel dapat merusak ISBN dan membuang nol di depan SKU.',
];

function listSheet(name: string, lines: string[], width: number): Sheet {
  return {
    name,
    titles: [],
    columns: [{ title: name, kind: 'text', width }],
    rows: lines.map((line) => [line]),
  };
}

/** `baselines` has one for each product. A template has none, and so lacks their column. */
function productSheet(
  { products, showcases: own }: Omit<Shop, 'isWhole'>,
  baselines?: Map<string, string>,
): Sheet {
  const names = { showcases: own, categories: [] };
  const columns = PRODUCT_KEYS.filter((key) => key !== 'weightKg' && key !== 'group' && key !== 'cost')
    .filter((key) => baselines !== undefined || key !== 'baseline')
    .map((key): ColumnOf<[OwnProduct, Listing]> => {
      if (key === 'id') return column(labelOf(key), 'text', ([{ id }]) => id);
      if (key === 'baseline')
        return column(labelOf(key), 'text', ([{ id }]) => baselines?.get(id), WIDTHS[key]);
      // An empty cell keeps the photos that a product has.
      if (key === 'photos') return column(labelOf(key), 'text', () => null, WIDTHS[key]);
      const value = ([product, listing]: [OwnProduct, Listing]): Value => {
        // The form's 0 stands for a figure that the backend did not give.
        const given: Partial<Record<ProductKey, unknown>> = {
          price: product.prices,
          stock: product.stock,
          weight: product.weight,
        };
        return given[key] === null ? null : FIELDS[key].show(listing, names);
      };
      return column(labelOf(key), FIELDS[key].kind, value, WIDTHS[key]);
    });
  const rows = products.map((product): [OwnProduct, Listing] => [product, listingOf(product)]);
  return {
    name: 'Produk',
    titles: [],
    ...tableOf(columns, rows),
    spareRows: SPARE_ROWS,
    compact: true,
    frozenColumns: 3,
  };
}

export async function productExport(caller: Caller, today: Day, task: Task): Promise<Workbook> {
  const shop = await readShop(caller, task);
  const names = { showcases: shop.showcases, categories: [] };
  const baselines = await mapInSlices(
    shop.products,
    (product) => [product.id, baselineCell(product.id, listingOf(product), names)] as const,
    task.signal,
  );
  return {
    fileName: `Produk ${today}`,
    warnings: shop.isWhole ? [] : ['Sebagian produk dari server tidak dapat dibaca, jadi tidak tercantum.'],
    sheets: [productSheet(shop, new Map(baselines)), listSheet('Petunjuk', GUIDE, 130)],
  };
}

export async function productTemplate(caller: Caller, task: Task): Promise<Workbook> {
  const { paths, isWhole } = await readCategories(caller, task);
  const own = await caller.client.read(showcases.list, {});
  return {
    fileName: 'Templat Produk',
    warnings: isWhole ? [] : ['Daftar kategori di templat ini tidak lengkap.'],
    sheets: [
      productSheet({ products: [], showcases: own }),
      listSheet('Petunjuk', GUIDE, 130),
      listSheet(
        'Kategori',
        paths
          .filter(({ isLeaf }) => isLeaf)
          .map(pathText)
          .sort(),
        70,
      ),
      listSheet(
        'Etalase',
        own.map(({ name }) => name),
        70,
      ),
    ],
  };
}

const REPORT: ColumnOf<ImportRow & Partial<Remark>>[] = [
  column('Baris', 'number', (line) => line.number),
  column('SKU', 'text', (line) => line.sku),
  column('Nama Produk', 'text', (line) => line.name),
  column('Pemeriksaan', 'text', (line) => VERDICTS[line.verdict]),
  column('Hasil', 'text', (line) => line.outcome && OUTCOMES[line.outcome]),
  column('Sel', 'text', (line) => line.cell),
  column('Kolom', 'text', (line) => line.column),
  column('Keterangan', 'text', (line) => line.message, 70),
];

export function importReport(rows: readonly ImportRow[], today: Day): Workbook {
  const isTrouble = ({ verdict, outcome }: ImportRow): boolean =>
    verdict === 'wrong' || verdict === 'asked' || (outcome ?? 'done') !== 'done';
  const lines = rows
    .toSorted((a, b) => Number(isTrouble(b)) - Number(isTrouble(a)))
    .flatMap((row) =>
      row.remarks.length === 0 ? [row] : row.remarks.map((remark) => ({ ...row, ...remark })),
    );
  const titles = ['Laporan impor produk', 'Baris yang bermasalah ada di atas.'];
  return {
    fileName: `Laporan Impor ${today}`,
    warnings: [],
    sheets: [{ name: 'Laporan', titles, ...tableOf(REPORT, lines) }],
  };
}
