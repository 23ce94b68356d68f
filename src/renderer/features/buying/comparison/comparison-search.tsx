import { Button, Group, Loader, Modal, Stack, Text } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useRead } from '@/renderer/lib/use-read';
import { Loaded } from '@/renderer/ui/loaded';
import { Money } from '@/renderer/ui/money';
import { Picture } from '@/renderer/ui/picture';
import { SearchField } from '@/renderer/ui/search-field';
import type { CartItem } from '@/shared/api/shapes/cart';
import type { Product } from '@/shared/api/shapes/product';
import { quantityProblem } from '@/shared/domain/buying/checkout';
import { isSameGoods } from '@/shared/domain/buying/comparison';
import { ShopIdentity } from '../shop-card';
import { usePricing } from '../use-pricing';

interface SearchDialogProps<Data> {
  title: string;
  texts: { field: string; searching: string; nothing: string };
  keyword: string;
  onSearch: (keyword: string) => void;
  query: UseQueryResult<Data>;
  rows: (data: Data) => ReactNode[];
  onClose: () => void;
}

function SearchDialog<Data extends { hasMore: boolean }>({
  title,
  texts,
  keyword,
  onSearch,
  query,
  rows,
  onClose,
}: SearchDialogProps<Data>): ReactNode {
  return (
    <Modal opened onClose={onClose} title={title} size="lg" centered={false}>
      <Stack gap="sm">
        <SearchField label={texts.field} w="100%" current={keyword} onSearch={onSearch} />
        {query.isPending ? (
          <Group gap="xs" role="status">
            <Loader size="xs" />
            <Text>{texts.searching}</Text>
          </Group>
        ) : (
          <Loaded query={query} height={160}>
            {(data) => (
              <>
                {rows(data).length > 0 ? rows(data) : <Text c="dimmed">{texts.nothing}</Text>}
                {data.hasMore && (
                  <Text c="dimmed">Masih ada hasil lain. Ketik namanya untuk mencarinya.</Text>
                )}
              </>
            )}
          </Loaded>
        )}
      </Stack>
    </Modal>
  );
}

function PickButton({
  name,
  ...button
}: {
  name: string;
  disabled: boolean;
  onClick: () => void;
}): ReactNode {
  return (
    <Button size="xs" variant="default" flex="none" aria-label={`Pilih ${name}`} {...button}>
      Pilih
    </Button>
  );
}

interface ShopSearchProps {
  excludes: string[];
  categories: string[];
  busy: boolean;
  onPick: (merchantId: string) => void;
  onClose: () => void;
}

/** Opens on the shops in the cart's categories. A typed name searches them all. */
export function ShopSearch({ excludes, categories, busy, onPick, onClose }: ShopSearchProps): ReactNode {
  const [q, setQ] = useState('');
  return (
    <SearchDialog
      title="Cari toko pembanding"
      texts={{
        field: 'Nama toko',
        searching: 'Mencari Toko Pembanding',
        nothing: 'Toko Pembanding tidak ditemukan!',
      }}
      keyword={q}
      onSearch={setQ}
      onClose={onClose}
      query={useRead('shops.list', { q, excludes, categories: q === '' ? categories : [] })}
      rows={({ rows }) =>
        rows
          .filter(({ id }) => !excludes.includes(id))
          .map((shop) => (
            <Group key={shop.id} justify="space-between" wrap="nowrap">
              <ShopIdentity shop={shop} />
              <PickButton name={shop.name} disabled={busy} onClick={() => onPick(shop.id)} />
            </Group>
          ))
      }
    />
  );
}

interface ProductSearchProps {
  line: CartItem;
  merchantId: string;
  busy: boolean;
  onPick: (product: Product) => void;
  onClose: () => void;
}

/** Opens on the shop's goods in the line's category, the same goods first. */
export function ProductSearch({ line, merchantId, busy, onPick, onClose }: ProductSearchProps): ReactNode {
  const [q, setQ] = useState('');
  const { unitPrice, taxLabel } = usePricing();
  const isSame = (product: Product): boolean => isSameGoods(product, line.product ?? line);
  return (
    <SearchDialog
      title={`Pembanding untuk ${line.name}`}
      texts={{
        field: 'Nama barang di toko ini',
        searching: 'Mencari Produk',
        nothing: 'Produk tidak ditemukan!',
      }}
      keyword={q}
      onSearch={setQ}
      onClose={onClose}
      query={useRead('catalogue.searchInShop', {
        q,
        merchantId,
        categoryId: q === '' ? (line.product?.categoryId ?? undefined) : undefined,
      })}
      rows={({ rows: products }) =>
        products
          .toSorted((a, b) => Number(isSame(b)) - Number(isSame(a)))
          .map((product) => {
            const problem = quantityProblem(line.quantity, product);
            return (
              <Group key={product.id} gap="sm" wrap="nowrap">
                <Picture image={product.images[0]} size={44} />
                <div style={{ flex: 1 }}>
                  <Text fw={500}>{product.name}</Text>
                  <Text size="xs" c={problem ? 'red' : 'dimmed'}>
                    {problem ?? taxLabel(product)}
                  </Text>
                </div>
                <Money amount={unitPrice(product, line.quantity)} />
                <PickButton
                  name={product.name}
                  disabled={busy || problem !== null}
                  onClick={() => onPick(product)}
                />
              </Group>
            );
          })
      }
    />
  );
}
