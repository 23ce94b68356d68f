import { Button, Group, Paper, SimpleGrid, Text } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useActiveId } from '@/renderer/lib/session';
import { readNow } from '@/renderer/lib/use-read';
import { Section } from '@/renderer/ui/layout';
import { showError } from '@/renderer/ui/toast';
import { useWrite } from '@/renderer/ui/use-write';
import type { Cart } from '@/shared/api/shapes/cart';
import type { CompareGroup } from '@/shared/api/shapes/comparison';
import { MAX_COMPARED_SHOPS } from '@/shared/domain/buying/comparison';
import { formatRupiah } from '@/shared/domain/money';
import { chosenItems } from '../cart-rules';
import { standInFor } from '../group-rules';
import { ShopSearch } from './comparison-search';
import { useRivalShops, type RivalShop } from './use-rival-shops';

const NO_RIVALS = {
  pending: 'Mencari Toko Pembanding',
  error: 'Toko dengan barang yang sama tidak dapat dicari sekarang.',
  success: 'Tidak ada toko lain dengan barang bernama sama. Cari toko, lalu pilih barang yang setara.',
};

function summaryOf({ matches, saving }: RivalShop, lineCount: number): string {
  if (saving === null) return `Punya ${matches.length} dari ${lineCount} barang`;
  if (saving === 0) return 'Harga barang sama';
  return `${saving > 0 ? 'Lebih murah' : 'Lebih mahal'} ${formatRupiah(Math.abs(saving))} sebelum ongkos kirim`;
}

export function AddShops({ cart, groups }: { cart: Cart; groups: CompareGroup[] }): ReactNode {
  const accountId = useActiveId();
  const addShop = useWrite('comparisons.addShop');
  const addItem = useWrite('comparisons.addItem');
  const { rivals, status } = useRivalShops(cart);
  const [searching, setSearching] = useState(false);
  const lines = chosenItems(cart);
  const present = [cart.merchant.id, ...groups.map(({ merchant }) => merchant?.id)].flatMap((id) => id ?? []);
  const offered = rivals.filter(({ merchantId }) => !present.includes(merchantId));
  const busy = addShop.pending || addItem.pending;

  async function add(merchantId: string): Promise<void> {
    const cartId = cart.id;
    if ((await addShop.run({ cartId, merchantId })).outcome !== 'done') return;
    setSearching(false);
    // A backend may add the shop empty, and leave matching its goods to us.
    const group = (await readNow(accountId, 'comparisons.groups', { cartId })).find(
      ({ merchant }) => merchant?.id === merchantId,
    );
    for (const { line, product } of rivals.find((rival) => rival.merchantId === merchantId)?.matches ?? []) {
      if (!group || standInFor(line, group)) continue;
      if (
        (await addItem.run({ cartId, groupId: group.id, cartItemId: line.id, productId: product.id }))
          .outcome !== 'done'
      )
        return;
    }
  }
  const pick = (merchantId: string): void => void add(merchantId).catch(showError);

  if (groups.length >= MAX_COMPARED_SHOPS)
    return <Text c="dimmed">Paling banyak {MAX_COMPARED_SHOPS} toko dapat dibandingkan.</Text>;
  return (
    <Section
      title="Toko lain dengan barang yang sama"
      aside={
        <Button
          size="xs"
          variant="default"
          leftSection={<IconSearch size={14} />}
          onClick={() => setSearching(true)}
        >
          Cari toko lain
        </Button>
      }
    >
      {offered.length === 0 && (
        <Text c="dimmed">{rivals.length > 0 ? 'Semuanya sudah masuk perbandingan.' : NO_RIVALS[status]}</Text>
      )}
      <SimpleGrid minColWidth={320} autoFlow="auto-fill" spacing="xs" verticalSpacing="xs">
        {offered.map((rival) => (
          <Paper key={rival.merchantId} withBorder p="xs">
            <Group justify="space-between" wrap="nowrap" gap="xs">
              <div>
                <Text fw={600}>{rival.name}</Text>
                <Text size="xs" c={(rival.saving ?? 0) > 0 ? 'green' : 'dimmed'}>
                  {summaryOf(rival, lines.length)}
                </Text>
              </div>
              <Button
                size="xs"
                variant="light"
                flex="none"
                disabled={busy}
                aria-label={`Tambahkan ${rival.name}`}
                onClick={() => pick(rival.merchantId)}
              >
                Tambahkan
              </Button>
            </Group>
          </Paper>
        ))}
      </SimpleGrid>
      {searching && (
        <ShopSearch
          excludes={[...new Set(present)]}
          categories={[...new Set(lines.flatMap(({ product }) => product?.categoryId ?? []))]}
          busy={busy}
          onPick={pick}
          onClose={() => setSearching(false)}
        />
      )}
    </Section>
  );
}
