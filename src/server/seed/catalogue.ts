import type { Insertable } from 'kysely';
import type { PriceList, Wholesale } from '@/shared/domain/buying/pricing';
import type { Rupiah } from '@/shared/domain/money';
import { PRACTICE_SHOPS } from '@/shared/practice';
import { FLASH_TURNS } from '../catalogue/flash-sales';
import { toJson } from '../db/json';
import type { Row, Tables, Work } from '../db/tables';
import type { Dimension } from '../db/values';
import { picturePath, type ColourName } from '../pictures/pictures';
import { daysBefore, isbnFor, pick } from './chance';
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

const colourFor = (key: string, turn = 0): ColourName =>
  COLOURS[(pick(key, COLOURS.length) + turn) % COLOURS.length] ?? 'blue';

/** Rounded as a shopkeeper would. */
function percentOf(price: Rupiah, percent: number): Rupiah {
  const step = 10 ** Math.max(0, String(price).length - 3);
  return Math.round((price * percent) / 100 / step) * step;
}

/** A box that the weight could fill. */
function dimensionFor(grams: number, isFlat: boolean): Dimension {
  if (isFlat) return { l: 25, w: 18, h: Math.ceil(grams / 350) };
  const side = Math.cbrt(grams * 4);
  return { l: Math.ceil(side * 1.5), w: Math.ceil(side), h: Math.ceil(side / 1.5) };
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
  // Shop 1 and dear goods have none, so that examples of a purchase cost the same on every day.
  const hasFlashSale = shop !== 1 && kind === 'Non Buku' && price < 1_000_000 && roll('flash', 7) === 0;
  // Enough of anything dear for a purchase of a few hundred million.
  const plenty = price < 1000 ? 100_000 : (price < 2_000_000 ? 900 : 150) + 5 * roll('stock', 40);
  const frames = (['products', 'closeups', 'scenes'] as const).slice(0, kind === 'Jasa' ? 2 : 3);

  return {
    merchant_id: shop,
    category_id: categoryId,
    name,
    slug: slugOf(`${name} ${PRACTICE_SHOPS[shop - 1] ?? ''}`),
    sku: `LTH-${shop}-${String(roll('sku', 1_000_000)).padStart(6, '0')}`,
    description: `${name}. ${shelf.about}\n\nProduk ini adalah data fiktif untuk latihan.`,
    images: toJson(frames.map((frame) => picturePath(frame, drawing, colour ?? colourFor(name, place)))),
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
    stock: shelf.secondhand ? 4 + roll('stock', 12) : plenty,
    sold: roll('sold', isCheap ? 900 : 700),
    min_order: price < 1000 ? 100 : shopMinimum,
    weight,
    with_shipping_cost: Number(shelf.delivered === true),
    is_umkm: Number(SMALL_BUSINESSES.includes(shop)),
    is_domestic: Number(!shelf.imported),
    is_secondhand: Number(shelf.secondhand === true),
    dimension: kind === 'Jasa' ? null : toJson(dimensionFor(weight, kind === 'Buku')),
    flash_price: hasFlashSale ? percentOf(price, 70 + 5 * roll('cut', 4)) : null,
    flash_turn: hasFlashSale ? roll('turn', FLASH_TURNS) : null,
    created_at: daysBefore(now, 1 + roll('age', 365)),
  };
}

export async function seedCatalogue({ db, now }: Work): Promise<void> {
  const categories: Row<'categories'>[] = [];
  const categoryFor = (name: string, parent: number | null, [, , , , drawing]: Good): number => {
    const known = categories.find((category) => category.name === name && category.parent_id === parent);
    const image = picturePath('products', drawing, colourFor('categories', categories.length));
    return known?.id ?? categories.push({ id: categories.length + 1, parent_id: parent, name, image });
  };

  const showcases: Row<'showcases'>[] = [];
  const showcaseFor = (name: string, shop: number): number =>
    showcases.find((showcase) => showcase.name === name && showcase.merchant_id === shop)?.id ??
    showcases.push({ id: showcases.length + 1, merchant_id: shop, name });

  const offers = SHELVES.flatMap((shelf) =>
    shelf.goods.flatMap((good) => {
      const [parent, child] = shelf.category;
      const categoryId = categoryFor(child, categoryFor(parent, null, good), good);
      return shelf.shops.map((shop) => ({
        ...offerOf(shelf, good, shop, categoryId, now),
        showcase_id: showcaseFor(parent, shop),
      }));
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
  await db.insertInto('showcases').values(showcases).execute();
  await db
    .insertInto('products')
    .values([...first, ...offers])
    .execute();
}
