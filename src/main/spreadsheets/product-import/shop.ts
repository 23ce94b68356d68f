// What a shop has, as the export and the import need it.
import { dialectOf } from '@/shared/api/dialect';
import { detailsOf } from '@/shared/api/product-details';
import { products, type ProductDetails } from '@/shared/api/products';
import type { OwnProduct } from '@/shared/api/shapes/product';
import { showcases } from '@/shared/api/showcases';
import type { Caller } from '../../accounts/accounts';
import { readEach, readList } from '../../data/reads/read-many';
import type { Task } from '../../tasks/tasks';

const PAGE_SIZE = 100;

export interface Listing extends ProductDetails {
  status: string;
  categoryName: string;
}

export interface Shop {
  products: OwnProduct[];
  showcases: { id: string; name: string }[];
  /** False when a product could not be read, so that an SKU which seems free may be taken. */
  isWhole: boolean;
}

export function listingOf(product: OwnProduct): Listing {
  return { ...detailsOf(product), status: product.status, categoryName: product.categoryName ?? '' };
}

export function readProduct({ client }: Caller, { id, slug }: OwnProduct): Promise<OwnProduct> {
  return client.read(products.details, { productId: id, slug: slug ?? id });
}

/** The details of a `known` product are not asked for again. */
export async function readShop(caller: Caller, task: Task, known: readonly OwnProduct[] = []): Promise<Shop> {
  const { client } = caller;
  const list = await readList(
    'Membaca daftar produk',
    (page) => client.read(products.list, { page, pageSize: PAGE_SIZE }),
    task,
  );
  const earlier = new Map(known.map((product) => [product.id, product]));
  const { listsWholeProducts } = dialectOf(client.connection.server.settings);
  const isBrief = (row: OwnProduct): boolean =>
    !listsWholeProducts || row.description === null || row.categoryId === null;
  const read = await readEach(
    'Membaca rincian produk',
    list.rows.filter(isBrief),
    async (row) => earlier.get(row.id) ?? readProduct(caller, row),
    task,
  );
  return {
    products: [...list.rows.filter((row) => !isBrief(row)), ...read.filter((product) => product !== null)],
    showcases: await client.read(showcases.list, {}),
    isWhole: list.isWhole && !read.includes(null),
  };
}
