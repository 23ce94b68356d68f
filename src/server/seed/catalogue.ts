import { createHash } from 'node:crypto';
import type { Insertable } from 'kysely';
import { DAY_MS } from '@/shared/domain/dates';
import { sum, type Rupiah } from '@/shared/domain/money';
import type { PriceList, Wholesale } from '@/shared/domain/pricing';
import { toJson } from '../db/json';
import type { Row, Tables, Work } from '../db/tables';
import { picturePath, type ColourName } from '../pictures/pictures';
import { SHELVES, type Good, type Shelf } from './goods';
import { slugOf } from './slug';

type NewProduct = Insertable<Tables['products']>;

const COLOURS: readonly ColourName[] = ['blue', 'green', 'orange', 'purple', 'red', 'teal'];
const SMALL_BUSINESSES = [1, 2, 5, 6, 7, 8];
const WHOLESALER = 3;

/** Products 1, 2 and 3, all of shop 1 and at the table's price: examples and tests count on their figures. */
const FIRST_PRODUCTS: readonly [name: string, stock: number, Wholesale[]][] = [
  [
    'Kertas HVS A4 70 gsm',
    500,
    [
      { quantity: 10, price: 48_000 },
      { quantity: 50, price: 46_000 },
    ],
  ],
  ['Buku Cerita Rakyat Nusantara', 200, []],
  ['Spidol Papan Tulis Hitam', 300, []],
];

/** A number from 0 to `below` − 1 that looks random, and is the same on every computer. */
function pick(key: string, below: number): number {
  return createHash('sha256').update(key).digest().readUInt32BE() % below;
}

const colourFor = (key: string, turn = 0): ColourName =>
  COLOURS[(pick(key, COLOURS.length) + turn) % COLOURS.length] ?? 'blue';

/** Rounded as a shopkeeper would. */
function percentOf(price: Rupiah, percent: number): Rupiah {
  const step = 10 ** Math.max(0, String(price).length - 3);
  return Math.round((price * percent) / 100 / step) * step;
}

/** Made up, with a correct check digit. */
function isbnFor(name: string): string {
  const digits = `97860200${String(pick(name, 10_000)).padStart(4, '0')}`;
  const weighted = sum(Array.from(digits, (digit, place) => Number(digit) * (place % 2 === 0 ? 1 : 3)));
  return `${digits}${(10 - (weighted % 10)) % 10}`;
}

function zonePricesFor(price: Rupiah): PriceList['zonePrices'] {
  const at = (percent: number): Rupiah => percentOf(price, percent);
  return { '1': price, '2': at(104), '3': at(108), '4': at(114), '5': at(125), '5a': at(125), '5b': at(140) };
}

function offerOf(shelf: Shelf, good: Good, shop: number, categoryId: number, now: Date): NewProduct {
  const [name, basePrice, unit, weight, drawing, colour] = good;
  const { kind = 'Non Buku' } = shelf;
  const roll = (what: string, below: number): number => pick(`${what} ${name} ${shop}`, below);
  const place = shelf.shops.indexOf(shop);
  // The first shop asks the table's price. The others lie on either side of it, and no two agree.
  const side = pick(name, 2) === place % 2 ? -1 : 1;
  const price = place === 0 ? basePrice : percentOf(basePrice, 100 + side * (2 * place + roll('price', 2)));
  const isCheap = price < 100_000 && kind !== 'Jasa';
  const tiers =
    isCheap && (shop === WHOLESALER || roll('tiers', 4) === 0)
      ? ([
          [10, 97],
          [50, 93],
        ] as const)
      : [];
  const isZoned = kind === 'Buku' ? shop === 5 : kind === 'Non Buku' && roll('zones', 6) === 0;
  const shopMinimum = shop === WHOLESALER && price < 20_000 ? 6 : 1;

  return {
    merchant_id: shop,
    category_id: categoryId,
    name,
    slug: slugOf(name),
    sku: `LTH-${shop}-${String(roll('sku', 1_000_000)).padStart(6, '0')}`,
    description: `${name}. ${shelf.about}\n\nProduk ini adalah data fiktif untuk latihan.`,
    images: toJson([picturePath('products', drawing, colour ?? colourFor(name, place))]),
    kind,
    brand: shelf.brand,
    isbn: kind === 'Buku' ? isbnFor(name) : null,
    warranty: shelf.warranty ?? null,
    unit,
    price,
    zone_prices: toJson(isZoned ? zonePricesFor(price) : {}),
    wholesales: toJson(
      tiers.map(([quantity, percent]): Wholesale => ({ quantity, price: percentOf(price, percent) })),
    ),
    taxed: Number(kind !== 'Buku'),
    // Enough of anything dear for a purchase of a few hundred million.
    stock: price < 1000 ? 100_000 : (price < 2_000_000 ? 900 : 150) + 5 * roll('stock', 40),
    sold: roll('sold', isCheap ? 900 : 700),
    min_order: price < 1000 ? 100 : shopMinimum,
    weight,
    with_shipping_cost: Number(shelf.delivered === true),
    is_umkm: Number(SMALL_BUSINESSES.includes(shop)),
    is_domestic: Number(!shelf.imported),
    created_at: new Date(now.getTime() - (1 + roll('age', 365)) * DAY_MS).toISOString(),
  };
}

export async function seedCatalogue({ db, now }: Work): Promise<void> {
  const categories: Row<'categories'>[] = [];
  const categoryFor = (name: string, parent: number | null, [, , , , drawing]: Good): number => {
    const known = categories.find((category) => category.name === name && category.parent_id === parent);
    const image = picturePath('products', drawing, colourFor('categories', categories.length));
    return known?.id ?? categories.push({ id: categories.length + 1, parent_id: parent, name, image });
  };

  const offers = SHELVES.flatMap((shelf) =>
    shelf.goods.flatMap((good) => {
      const [parent, child] = shelf.category;
      const categoryId = categoryFor(child, categoryFor(parent, null, good), good);
      return shelf.shops.map((shop) => offerOf(shelf, good, shop, categoryId, now));
    }),
  );
  const first = FIRST_PRODUCTS.flatMap(([name, stock, wholesales], index) =>
    offers
      .splice(
        offers.findIndex((offer) => offer.name === name && offer.merchant_id === 1),
        1,
      )
      .map((offer) => ({
        ...offer,
        stock,
        sold: 1200 - 100 * index,
        wholesales: toJson(wholesales),
        zone_prices: toJson({}),
      })),
  );

  await db.insertInto('categories').values(categories).execute();
  await db
    .insertInto('products')
    .values([...first, ...offers])
    .execute();
}
