import { useDebouncedValue } from '@mantine/hooks';
import { IconBuildingStore, IconClipboardList, IconPackage, IconSearch } from '@tabler/icons-react';
import { statusLabel } from '@/shared/domain/orders/order-status';
import { orderPath, ownProductPath, productPath, shopPath, withQuery } from '../../lib/paths';
import { useAccount } from '../../lib/session';
import { useOrdersArea } from '../../lib/use-order';
import { useRead } from '../../lib/use-read';
import type { Entry } from './palette-entries';
import { MIN_SUGGESTED_LENGTH, TYPING_PAUSE_MS } from './search-box';

const PER_KIND = 5;

/** The orders, products and shops that the backend finds, and then the way to each whole list. */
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
  ].flatMap((kind) => (isCurrent ? kind.slice(0, PER_KIND) : []));
  const lists = Object.entries({
    ...(isSeller ? { 'produk saya': '/produk-saya' } : { katalog: '/katalog' }),
    ...(role && { pesanan: '/pesanan' }),
  }).map(([name, path]) => ({
    label: `Cari “${typed}” di ${name}`,
    icon: IconSearch,
    target: withQuery(path, { q: typed }),
  }));
  return {
    entries: [...found, ...lists].map((entry) => ({ ...entry, id: entry.target })),
    isSearching: !isCurrent || [orders, own, catalogue].some(({ isLoading }) => isLoading),
  };
}
