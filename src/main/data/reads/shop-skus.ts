import type { Page } from '@/shared/api/answers';
import type { OwnProduct } from '@/shared/api/shapes/product';
import { allPages } from './all-pages';

const PAGE_SIZE = 100;
const FRESH_MS = 10 * 60_000;

/** An order's lines carry no SKU, so it is looked up among the shop's products. Offline, their saved pages answer. */
export class ShopSkus {
  private readonly known = new Map<string, { at: number; skus: Promise<Map<string, string>> }>();

  constructor(
    private readonly readPage: (
      accountId: string,
      query: { page: number; pageSize: number },
    ) => Promise<Page<OwnProduct>>,
  ) {}

  /** By product. It is empty when the products cannot be read, since nothing depends on an SKU. */
  of(accountId: string): Promise<ReadonlyMap<string, string>> {
    const known = this.known.get(accountId);
    if (known && performance.now() - known.at < FRESH_MS) return known.skus;
    const skus = this.read(accountId).catch(() => {
      this.forget(accountId);
      return new Map<string, string>();
    });
    this.known.set(accountId, { at: performance.now(), skus });
    return skus;
  }

  forget(accountId: string): void {
    this.known.delete(accountId);
  }

  private async read(accountId: string): Promise<Map<string, string>> {
    const { rows } = await allPages((page) => this.readPage(accountId, { page, pageSize: PAGE_SIZE }));
    return new Map(rows.flatMap(({ id, sku }) => (sku ? [[id, sku] as const] : [])));
  }
}
