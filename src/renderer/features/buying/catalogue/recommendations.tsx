import { useEffect, useRef, type ReactNode } from 'react';
import { z } from 'zod';
import { useRead } from '@/renderer/lib/use-read';
import { useStored } from '@/renderer/lib/use-stored';
import { distinctRows } from '@/shared/api/pages';
import type { Product } from '@/shared/api/shapes/product';
import { ProductCarousel } from './product-grid';

const CLICKS_KEY = 'product-clicks.v1';
const MAX_REMEMBERED = 200;
const SHOWN = 12;

/** The key is the product's id. The count never leaves this PC. */
export const clicks = z.record(
  z.string(),
  z.object({ count: z.number(), categoryId: z.string().nullable(), at: z.number() }),
);
type Clicks = z.infer<typeof clicks>;

/** Counts one visit to a product's page. */
export function useCountVisit({ id, categoryId }: Product): void {
  const [counted, store] = useStored(CLICKS_KEY, clicks);
  const done = useRef(false);
  useEffect(() => {
    if (!counted || done.current) return;
    done.current = true;
    const next = { ...counted, [id]: { count: (counted[id]?.count ?? 0) + 1, categoryId, at: Date.now() } };
    store(
      Object.fromEntries(
        Object.entries(next)
          .sort(([, a], [, b]) => b.at - a.at)
          .slice(0, MAX_REMEMBERED),
      ),
    );
  }, [counted, store, id, categoryId]);
}

function favouriteCategories(counted: Clicks): string[] {
  const totals = new Map<string, number>();
  for (const { categoryId, count } of Object.values(counted)) {
    if (categoryId !== null) totals.set(categoryId, (totals.get(categoryId) ?? 0) + count);
  }
  return [...totals].sort(([, a], [, b]) => b - a).map(([categoryId]) => categoryId);
}

function useBestSellers(cat: string | undefined): Product[] {
  const enabled = cat !== undefined;
  const { data } = useRead('catalogue.products', { cat, sort: 'best_selling' }, { enabled, quiet: true });
  return enabled ? (data?.rows ?? []) : [];
}

/** The best sellers of the two categories that this account opens most, with what it opened first. */
export function Recommendations(): ReactNode {
  const [counted = {}] = useStored(CLICKS_KEY, clicks);
  const [first, second] = favouriteCategories(counted);
  const products = distinctRows([...useBestSellers(first), ...useBestSellers(second)]);
  const visits = ({ id }: Product): number => counted[id]?.count ?? 0;
  return (
    <ProductCarousel
      title="Rekomendasi untuk Anda"
      products={products.sort((a, b) => visits(b) - visits(a)).slice(0, SHOWN)}
    />
  );
}
