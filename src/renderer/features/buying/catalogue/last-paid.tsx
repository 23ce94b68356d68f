import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import type { Product } from '@/shared/api/shapes/product';
import { isSameGoods } from '@/shared/domain/buying/comparison';
import { formatDate } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { useArchiveKey, useOrdersRead, useSchool } from '../../papers/archive/use-archive';

/** Browsing must not read the order list again for each product. */
const ORDERS_FRESH_MS = 30 * 60_000;

/** What the school last paid for the same goods, at any shop. */
export function LastPaid({ product: { name } }: { product: Product }): ReactNode {
  const { accountId } = useSchool();
  const { data } = useQuery({
    queryKey: useArchiveKey('last paid', useOrdersRead(ORDERS_FRESH_MS).readAt, name),
    queryFn: () => invoke('books.find', { accountId, q: name.slice(0, 200), page: 1 }),
    meta: { quiet: true },
  });
  const last = data?.items.find(
    ({ text, price, isPlanPrice, standing }) =>
      price !== null && !isPlanPrice && standing !== 'unpaid' && isSameGoods({ name: text }, { name }),
  );
  if (!last) return null;
  return (
    <Text size="xs" mt={4}>
      Terakhir dibeli sekolah <b>{formatRupiah(last.price)}</b>
      {last.unit && `/${last.unit}`} termasuk pajak, pada {formatDate(last.date)}
      {last.seller && ` dari ${last.seller}`}.
    </Text>
  );
}
