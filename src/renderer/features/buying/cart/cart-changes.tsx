// No backend says that a price moved while an item lay in the cart, so the app remembers what it first saw.
import { Button, Group, Text } from '@mantine/core';
import { useEffect, type ReactNode } from 'react';
import { z } from 'zod';
import { useStored } from '@/renderer/lib/use-stored';
import type { Cart, CartItem } from '@/shared/api/shapes/cart';
import { formatNumber, formatRupiah } from '@/shared/domain/money';
import { usePricing, type Pricing } from '../use-pricing';

const SEEN_KEY = 'cart-seen.v1';

/** By cart line. The price is for the smallest order, so that a wholesale tier is no change. */
export const seenLines = z.record(
  z.string(),
  z.object({ price: z.number().nullable(), stock: z.number().nullable() }),
);
type Seen = z.infer<typeof seenLines>[string];

function lookAt({ product }: CartItem, { unitPrice }: Pricing): Seen {
  return { price: product && unitPrice(product), stock: product?.stock ?? null };
}

/** Notes each new line as it is now, and forgets the lines that have left. */
export function useRememberCart(carts: Cart[] | undefined): void {
  const [seen, store] = useStored(SEEN_KEY, seenLines);
  const pricing = usePricing();
  useEffect(() => {
    if (!carts || !seen || !pricing.ready) return;
    const items = carts.flatMap((cart) => cart.items);
    const next = Object.fromEntries(items.map((item) => [item.id, seen[item.id] ?? lookAt(item, pricing)]));
    if (JSON.stringify(next) !== JSON.stringify(seen)) store(next);
  }, [carts, seen, store, pricing]);
}

function describe(
  what: string,
  before: number | null,
  now: number | null,
  format: (value: number) => string,
): string[] {
  if (before === null || now === null || before === now) return [];
  return [`${what} ${now > before ? 'naik' : 'turun'} dari ${format(before)} menjadi ${format(now)}.`];
}

export function LineChanges({ item }: { item: CartItem }): ReactNode {
  const [seen, store] = useStored(SEEN_KEY, seenLines);
  const now = lookAt(item, usePricing());
  const before = seen?.[item.id];
  if (!before) return null;
  const changes = [
    // An agreed price does not follow the catalogue.
    ...(item.negotiation?.state === 'agreed' ? [] : describe('Harga', before.price, now.price, formatRupiah)),
    ...describe('Stok', before.stock, now.stock, formatNumber),
  ];
  if (changes.length === 0) return null;
  return (
    <Group gap="0 6px" role="status">
      <Text size="xs" c="orange" fw={600}>
        {changes.join(' ')}
      </Text>
      <Button variant="subtle" size="compact-xs" onClick={() => store({ ...seen, [item.id]: now })}>
        Mengerti
      </Button>
    </Group>
  );
}
