import { Button, Group, Text } from '@mantine/core';
import { IconPencil, IconX } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { Money } from '@/renderer/ui/money';
import { IconButton } from '@/renderer/ui/presets';
import { useWrite } from '@/renderer/ui/use-write';
import type { Cart, CartItem } from '@/shared/api/shapes/cart';
import type { CompareGroup } from '@/shared/api/shapes/comparison';
import { isSameGoods } from '@/shared/domain/buying/comparison';
import { formatRupiah } from '@/shared/domain/money';
import { lineTotal, unitPriceOf } from '../cart-rules';
import { isOwnShop, standInFor, standInProblem } from '../group-rules';
import { ProductSearch } from './comparison-search';

interface StandInCellProps {
  cart: Cart;
  line: CartItem;
  group: CompareGroup;
}

/** What one shop offers for one line of the cart. */
export function StandInCell({ cart, line, group }: StandInCellProps): ReactNode {
  const add = useWrite('comparisons.addItem');
  const drop = useWrite('comparisons.dropItem');
  const [searching, setSearching] = useState(false);
  const standIn = standInFor(line, group);
  const problem = standInProblem(line, group);
  const place = { cartId: cart.id, groupId: group.id, cartItemId: line.id };
  const where = `${line.name} di ${group.merchant?.name ?? 'toko ini'}`;

  return (
    <>
      <Group gap={2} justify="flex-end" wrap="nowrap">
        {standIn && !isOwnShop(group, cart) && (
          <>
            <IconButton
              icon={<IconPencil size={14} />}
              size="sm"
              label={`Ganti ${where}`}
              onClick={() => setSearching(true)}
            />
            <IconButton
              icon={<IconX size={14} />}
              size="sm"
              mr="auto"
              label={`Lepas ${where}`}
              loading={drop.pending}
              onClick={() => void drop.run(place)}
            />
          </>
        )}
        {standIn ? (
          <Money amount={lineTotal(standIn)} />
        ) : (
          <Button
            size="compact-xs"
            variant="light"
            aria-label={`Pilih barang untuk ${where}`}
            onClick={() => setSearching(true)}
          >
            Pilih barang
          </Button>
        )}
      </Group>
      <Text size="xs" c={problem ? 'red' : 'dimmed'}>
        {problem ?? (standIn && `@ ${formatRupiah(unitPriceOf(standIn))}`)}
      </Text>
      {standIn?.product && !isSameGoods(standIn.product, line.product ?? line) && (
        <Text size="xs">{standIn.product.name}</Text>
      )}
      {standIn?.product?.isSecondhand && (
        <Text size="xs" c="orange" fw={600}>
          Barang bekas
        </Text>
      )}
      {searching && group.merchant && (
        <ProductSearch
          line={line}
          merchantId={group.merchant.id}
          busy={add.pending}
          onClose={() => setSearching(false)}
          onPick={({ id }) =>
            void add.run({ ...place, productId: id }).then(({ outcome }) => setSearching(outcome !== 'done'))
          }
        />
      )}
    </>
  );
}
