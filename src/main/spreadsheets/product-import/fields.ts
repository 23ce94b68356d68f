// How each column shows a product, and how its cell changes one. The export and the import share this table.
import { ownZonePrice } from '@/shared/domain/buying/pricing';
import { PRODUCT_STATUSES, type ProductKind } from '@/shared/domain/buying/product-rules';
import { formatNumber, formatRupiah } from '@/shared/domain/money';
import { truncate } from '@/shared/domain/text';
import type { Cell } from '@/shared/sheets/cells';
import type { ProductKey } from '@/shared/sheets/product-columns';
import {
  found,
  readCount,
  readIdentifier,
  readMoney,
  readText,
  refused,
  type CellReader,
  type Reading,
} from '@/shared/sheets/values';
import type { Column, Value } from '../writing/workbook';
import { pathText, type CategoryPath } from './categories';
import * as readers from './readers';
import { folded, isDash, oneOf, plain } from './readers';
import type { Listing, Shop } from './shop';

export type Edit = (product: Listing) => Listing;

export interface Names {
  showcases: Shop['showcases'];
  categories: readonly CategoryPath[];
}

interface Field {
  kind: Column['kind'];
  /** Where the product's rules, and then the backend, report a problem with it. */
  paths: string[];
  show: (product: Listing, names: Names) => Value;
  /** Of a cell that is not empty. Null changes nothing. */
  read: (cell: Cell, names: Names) => Reading<Edit>;
}

/** A dash means `none`, and changes nothing where a product cannot do without. */
function editing<Read>(
  read: CellReader<Read>,
  set: (product: Listing, value: Read) => Partial<Listing>,
  none?: Read,
): Field['read'] {
  return (cell) => {
    const reading = isDash(cell) ? found(none ?? null) : read(cell);
    if (!reading.ok) return reading;
    const { value } = reading;
    return found<Edit>(value === null ? null : (product) => ({ ...product, ...set(product, value) }));
  };
}

type KeyFor<Type> = { [Key in keyof Listing]: Listing[Key] extends Type ? Key : never }[keyof Listing];

function simple<Key extends KeyFor<string | number>>(
  key: Key,
  kind: Field['kind'],
  read: CellReader<Listing[Key]>,
  none?: Listing[Key],
): Field {
  return {
    kind,
    paths: [key],
    show: (product) => product[key],
    read: editing(read, (_, value) => ({ [key]: value }), none),
  };
}

function flag(key: KeyFor<boolean>): Field {
  return {
    kind: 'text',
    paths: [key],
    show: (product) => (product[key] ? 'Ya' : 'Tidak'),
    read: editing(readers.readFlag, (_, value) => ({ [key]: value }), false),
  };
}

function zone(name: keyof Listing['zonePrices']): Field {
  return {
    kind: 'money',
    paths: [`zonePrices.${name}`],
    show: ({ zonePrices }) => zonePrices[name],
    read: editing(
      readMoney,
      (product, price) => {
        const typed = { ...product, zonePrices: { ...product.zonePrices, [name]: price } };
        return { zonePrices: { ...product.zonePrices, [name]: ownZonePrice(typed, name) } };
      },
      0,
    ),
  };
}

function side(name: 'l' | 'w' | 'h'): Field {
  const set = (product: Listing, size: number): Partial<Listing> => {
    if (size === (product.dimension?.[name] ?? 0)) return {};
    const dimension = { l: 0, w: 0, h: 0, ...product.dimension, [name]: size };
    return { dimension: Object.values(dimension).some(Boolean) ? dimension : null };
  };
  return {
    kind: 'number',
    paths: [`dimension.${name}`],
    show: ({ dimension }) => dimension?.[name] ?? null,
    read: editing(readers.readCentimetres, set, 0),
  };
}

function readCategory(cell: Cell, { categories }: Names): Reading<Edit> {
  const wanted = folded(cell).replace(/ ?[>›] ?/g, ' > ');
  const whole = categories.filter((path) => path.isLeaf && folded(pathText(path)) === wanted);
  const named =
    whole.length > 0
      ? whole
      : categories.filter((path) => ` > ${folded(pathText(path))}`.endsWith(` > ${wanted}`));
  const [leaf, rival] = named.filter(({ isLeaf }) => isLeaf);
  if (named.length === 0) return refused(cell, 'bukan kategori yang ada. Daftarnya ada di templat.');
  if (!leaf) return refused(cell, 'punya subkategori. Tulis salah satunya.');
  if (rival) return refused(cell, `ada lebih dari satu. Tulis lengkap, misalnya ${pathText(leaf)}.`);
  const category = { categoryId: leaf.id, categoryName: leaf.names.at(-1) ?? '' };
  return found((product) => (product.categoryId === leaf.id ? product : { ...product, ...category }));
}

function readShowcase(cell: Cell, { showcases }: Names): Reading<Edit> {
  const showcase = showcases.find(({ name }) => folded(name) === folded(cell));
  if (!showcase && !isDash(cell)) return refused(cell, 'belum ada di toko ini. Buat dulu di menu Etalase.');
  return found((product) => ({ ...product, showcaseId: showcase?.id ?? null }));
}

const readKind = oneOf<ProductKind>(
  [
    ['Non Buku', ['nonbuku', 'barang']],
    ['Buku', ['buku']],
    ['Jasa', ['jasa']],
  ],
  'Non Buku, Buku, atau Jasa',
);
const readStatus = oneOf(
  [
    ['available', ['dijual', 'aktif', 'tersedia', 'available']],
    ['unavailable', ['tidakdijual', 'nonaktif', 'tidakaktif', 'tidaktersedia', 'unavailable', 'inactive']],
    ['archived', ['diarsipkan', 'arsip', 'archived']],
  ],
  'Dijual, Tidak dijual, atau Diarsipkan',
);
const STATUS_LABELS: Record<string, string> = PRODUCT_STATUSES;

export type FieldKey = Exclude<ProductKey, 'id' | 'photos' | 'group' | 'cost' | 'baseline'>;

export const FIELDS: Record<FieldKey, Field> = {
  sku: simple('sku', 'text', readIdentifier),
  name: simple('name', 'text', readText),
  category: {
    kind: 'text',
    paths: ['categoryId', 'productCategoryId'],
    show: (product) => product.categoryName,
    read: readCategory,
  },
  price: simple('price', 'money', readMoney),
  stock: { ...simple('stock', 'number', readCount), paths: ['stock', 'qtyAvailable'] },
  unit: simple('unit', 'text', readText),
  weight: simple('weight', 'number', readers.readGrams),
  weightKg: {
    ...simple('weight', 'number', readers.readKilograms),
    show: ({ weight }) => weight / 1000,
  },
  description: simple('description', 'text', readText),
  kind: simple('kind', 'text', readKind),
  isbn: simple('isbn', 'text', readers.readIsbn, ''),
  showcase: {
    kind: 'text',
    paths: ['showcaseId', 'merchantStorageId'],
    show: ({ showcaseId }, { showcases }) => showcases.find(({ id }) => id === showcaseId)?.name ?? null,
    read: readShowcase,
  },
  status: { ...simple('status', 'text', readStatus), show: ({ status }) => STATUS_LABELS[status] ?? status },
  taxed: flag('taxed'),
  minOrder: simple('minOrder', 'number', readCount, 1),
  brand: simple('brand', 'text', readText, 'UMUM'),
  warranty: simple('warranty', 'text', readText, ''),
  wholesales: {
    kind: 'text',
    paths: ['wholesales'],
    show: ({ wholesales }) =>
      wholesales.map(({ quantity, price }) => `${quantity} = ${formatNumber(price)}`).join('; '),
    read: editing(readers.readWholesales, (_, wholesales) => ({ wholesales }), []),
  },
  zone1: zone('1'),
  zone2: zone('2'),
  zone3: zone('3'),
  zone4: zone('4'),
  zone5: zone('5'),
  zone5a: zone('5a'),
  zone5b: zone('5b'),
  length: side('l'),
  width: side('w'),
  height: side('h'),
  withShippingCost: flag('withShippingCost'),
  isUmkm: flag('isUmkm'),
  isDomestic: flag('isDomestic'),
  isSecondhand: flag('isSecondhand'),
};

export const FIELD_KEYS = Object.keys(FIELDS) as FieldKey[];

/** A product's value as the preview words it. */
export function valueText(key: FieldKey, product: Listing, names: Names): string {
  const value = FIELDS[key].show(product, names);
  if (typeof value !== 'number') return truncate(plain(value), 40) || '(kosong)';
  return FIELDS[key].kind === 'money' ? formatRupiah(value) : value.toLocaleString('id-ID');
}

/** The column that a problem at `wholesales.1.price` belongs to, one that the sheet has if possible. */
export function keyForPath(
  path: string,
  positions: Partial<Record<ProductKey, number>>,
): ProductKey | undefined {
  if (path.startsWith('image')) return 'photos';
  const keys = FIELD_KEYS.filter((key) => FIELDS[key].paths.some((own) => `${path}.`.startsWith(`${own}.`)));
  return keys.find((key) => key in positions) ?? keys[0];
}
