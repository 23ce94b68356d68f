// The columns of a shop's product sheet, in the order of its export.
import type { Column } from './layout';

const zone = (name: string): string[] => [`Harga Zona ${name}`, `Zona ${name}`];

/** The label, and then the other headings that mean it. */
const HEADINGS = {
  id: ['ID Produk', 'ID', 'Product ID'],
  sku: [
    'SKU',
    'Kode SKU',
    'Kode Produk',
    'Kode Barang',
    'Kode Brg',
    'Kd Barang',
    'Kd Brg',
    'Kode Item',
    'Kode',
  ],
  name: [
    'Nama Produk',
    'Nama Barang',
    'Nama Brg',
    'Nama Item',
    'Nama',
    'Produk',
    'Barang',
    'Judul',
    'Judul Buku',
    'Uraian',
  ],
  category: ['Kategori', 'Kategori Produk', 'Subkategori'],
  price: [
    'Harga Sebelum PPN',
    'Harga Jual',
    'Hrg Jual',
    'H Jual',
    'Harga Jual Satuan',
    'Harga Eceran',
    'Harga Ecer',
    'Jual',
    'Harga Satuan',
    'Harga',
  ],
  stock: [
    'Stok',
    'Stock',
    'Jumlah Stok',
    'Stok Akhir',
    'Sisa Stok',
    'Sisa',
    'Persediaan',
    'Qty',
    'Jumlah',
    'Volume',
  ],
  unit: ['Satuan', 'Sat', 'Stn', 'Unit'],
  weight: ['Berat (gram)', 'Berat', 'Berat (g)', 'Berat (gr)', 'Bobot'],
  description: ['Deskripsi', 'Deskripsi Produk', 'Spesifikasi'],
  photos: ['Foto', 'Gambar', 'Nama Foto', 'File Foto', 'Foto Produk'],
  // Its own column, or it would pass for grams.
  weightKg: ['Berat (kg)', 'Bobot (kg)', 'Berat (kilogram)'],
  kind: ['Jenis', 'Jenis Produk'],
  isbn: ['ISBN', 'No ISBN'],
  showcase: ['Etalase'],
  status: ['Status', 'Status Produk'],
  taxed: ['Kena PPN', 'Kena Pajak'],
  minOrder: ['Pesanan Minimum', 'Min Order', 'Minimal Order', 'Minimal Pembelian'],
  brand: ['Merek', 'Merk', 'Brand'],
  warranty: ['Garansi'],
  wholesales: ['Harga Grosir', 'Grosir'],
  zone1: zone('1'),
  zone2: zone('2'),
  zone3: zone('3'),
  zone4: zone('4'),
  zone5: zone('5'),
  zone5a: zone('5a'),
  zone5b: zone('5b'),
  length: ['Panjang (cm)', 'Panjang'],
  width: ['Lebar (cm)', 'Lebar'],
  height: ['Tinggi (cm)', 'Tinggi'],
  withShippingCost: ['Termasuk Ongkir', 'Gratis Ongkir'],
  isUmkm: ['Produk UMKM', 'UMKM'],
  isDomestic: ['Produk Dalam Negeri', 'Dalam Negeri', 'PDN'],
  isSecondhand: ['Barang Bekas', 'Bekas'],
  group: ['Kelompok', 'Kelompok Barang', 'Golongan', 'Grup', 'Group'],
  // Its own column, or `Harga` over `Beli` would pass for the selling price.
  cost: [
    'Harga Beli (tidak diimpor)',
    'Harga Beli',
    'Hrg Beli',
    'H Beli',
    'Beli',
    'Harga Modal',
    'Modal',
    'Harga Pokok',
    'HPP',
    'Harga Kulakan',
  ],
  baseline: ['Jejak Ekspor (jangan diubah)', 'Jejak Ekspor'],
};

export type ProductKey = keyof typeof HEADINGS;
export const PRODUCT_KEYS = Object.keys(HEADINGS) as ProductKey[];
export const labelOf = (key: ProductKey): string => HEADINGS[key][0] ?? key;

const WITH_TAX = {
  heading: /(?<!(belum|tidak) )\b(termasuk|incl?|include|setelah)\W+(ppn|pajak)/i,
  because: 'tampaknya sudah termasuk PPN, jadi akan dihitung menjadi harga sebelum PPN.',
};
const WITHOUT_TAX = /\b(sebelum|tanpa|excl?|exclude|(belum|tidak) termasuk)\W+(ppn|pajak)/i;

/** Null when the price's heading does not say. */
export function saysWithTax(heading: string): boolean | null {
  if (WITHOUT_TAX.test(heading)) return false;
  return WITH_TAX.heading.test(heading) ? true : null;
}

export const isCostHeading = (heading: string): boolean =>
  /\b(beli|pembelian|modal|pokok|hpp|kulak(an)?)\b/i.test(heading);

/** None is required, since a row is matched by its id or else by its SKU. */
export const PRODUCT_COLUMNS: readonly Column<ProductKey>[] = PRODUCT_KEYS.map((key) => ({
  key,
  label: labelOf(key),
  synonyms: HEADINGS[key],
  ...((key === 'price' || key.startsWith('zone')) && { suspect: WITH_TAX }),
}));
