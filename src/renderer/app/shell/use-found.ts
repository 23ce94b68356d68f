import { useDebouncedValue } from '@mantine/hooks';
import {
  IconBuildingStore,
  IconClipboardList,
  IconPackage,
  IconReceipt,
  IconSearch,
} from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { formatDate } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { statusLabel } from '@/shared/domain/orders/order-status';
import { useArchiveKey, useSchool } from '../../features/papers/archive/use-archive';
import { invoke } from '../../lib/bridge';
import { holderPath, orderPath, ownProductPath, productPath, shopPath, withQuery } from '../../lib/paths';
import { useAccount } from '../../lib/session';
import { useOrdersArea } from '../../lib/use-order';
import { useRead } from '../../lib/use-read';
import type { Entry } from './palette-entries';
import { MIN_SUGGESTED_LENGTH, TYPING_PAUSE_MS } from './search-box';

const PER_KIND = 5;

/** The orders, products and shops that the backend finds, the school's own spending, and then the way to each whole list. */
export function useFound(typed: string): { entries: Entry[]; isSearching: boolean } {
  const role = useAccount()?.role;
  const isSeller = role === 'seller';
  const [q] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const isLongEnough = typed.length >= MIN_SUGGESTED_LENGTH;
  // What was found for fewer letters must not be what Enter opens.
  const isCurrent = isLongEnough && q === typed;
  const when = (wanted: boolean): { enabled: boolean; quiet: true } => ({
    enabled: isCurrent && wanted,
    quiet: true,
  });
  const orders = useRead(`${useOrdersArea()}.list`, { q }, when(role !== undefined));
  const own = useRead('products.list', { q }, when(isSeller));
  const catalogue = useRead('catalogue.suggestions', { q }, when(!isSeller));
  const scope = useSchool();
  const spent = useQuery({
    queryKey: useArchiveKey('palette', scope.school, q),
    queryFn: () => invoke('books.find', { ...scope, q, page: 1 }),
    enabled: isCurrent && !isSeller,
    meta: { quiet: true },
  });
  if (!isLongEnough) return { entries: [], isSearching: false };

  const found = [
    (orders.data?.rows ?? []).map((order) => ({
      label: order.orderNo,
      detail: [isSeller ? order.schoolName : order.merchant.name, statusLabel(order.status)]
        .filter(Boolean)
        .join(' · '),
      icon: IconClipboardList,
      target: orderPath(order.id),
    })),
    (own.data?.rows ?? []).map((product) => ({
      label: product.name,
      detail: 'Produk saya',
      icon: IconPackage,
      target: ownProductPath(product),
    })),
    (catalogue.data?.products ?? []).map((product) => ({
      label: product.name,
      detail: product.merchantName,
      icon: IconPackage,
      target: productPath(product),
    })),
    (catalogue.data?.merchants ?? []).map((shop) => ({
      label: shop.name,
      detail: 'Toko',
      icon: IconBuildingStore,
      target: shopPath(shop),
    })),
    // Several rows of one voucher or purchase lead to one screen.
    [...Map.groupBy(spent.data?.items ?? [], ({ holder }) => holderPath(holder))].flatMap(
      ([target, [item]]) =>
        item
          ? {
              label: item.text,
              detail: [item.voucherNo || item.orderNo, formatDate(item.date), formatRupiah(item.total)].join(
                ' · ',
              ),
              icon: IconReceipt,
              target,
            }
          : [],
    ),
  ].flatMap((kind) => (isCurrent ? kind.slice(0, PER_KIND) : []));
  const lists = Object.entries({
    ...(isSeller ? { 'produk saya': '/produk-saya' } : { katalog: '/katalog' }),
    ...(role && { pesanan: '/pesanan' }),
    ...(!!spent.data?.count && { 'belanja sekolah': '/cari-belanja' }),
  }).map(([name, path]) => ({
    label: `Cari “${typed}” di ${name}`,
    icon: IconSearch,
    target: withQuery(path, { q: typed }),
  }));
  return {
    entries: [...found, ...lists].map((entry) => ({ ...entry, id: entry.target })),
    isSearching: !isCurrent || [orders, own, catalogue, spent].some(({ isLoading }) => isLoading),
  };
}
