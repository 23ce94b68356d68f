import { ActionIcon, Anchor, Checkbox, Group, Table, Text } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { productPath } from '@/renderer/lib/paths';
import { Money } from '@/renderer/ui/money';
import { Picture } from '@/renderer/ui/picture';
import { QuantityStepper } from '@/renderer/ui/quantity-stepper';
import { toast } from '@/renderer/ui/toast';
import { useWrite } from '@/renderer/ui/use-write';
import type { CartItem } from '@/shared/api/shapes/cart';
import { quantityProblem } from '@/shared/domain/buying/checkout';
import { fixesQuantity } from '@/shared/domain/buying/negotiation';
import { formatNumber, formatRupiah } from '@/shared/domain/money';
import { limitsOf, lineTotal, unitPriceOf } from '../cart-rules';
import { NegotiationBadge } from '../negotiation/negotiation-badge';
import { LineChanges } from './cart-changes';

export function CartLine({ item, onTicked }: { item: CartItem; onTicked: () => Promise<void> }): ReactNode {
  const update = useWrite('carts.updateItem');
  const [typed, setTyped] = useState<string | null>(null);
  const { id: cartItemId, productId } = item;
  const limits = limitsOf(item);
  const total = lineTotal(item);
  const negotiation = fixesQuantity(item.negotiation?.state) ? item.negotiation : null;
  const nextTier = negotiation ? undefined : item.wholesales.find(({ quantity }) => quantity > item.quantity);

  async function setQuantity(quantity: number): Promise<void> {
    const problem = quantityProblem(quantity, limits);
    if (problem) toast.warning(problem, { title: item.name });
    else if (quantity !== item.quantity) await update.run({ type: 'quantity', cartItemId, quantity });
    setTyped(null);
  }

  async function select(selected: boolean): Promise<void> {
    const { outcome } = await update.run({ type: 'select', cartItemId, selected });
    if (selected && outcome === 'done') await onTicked();
  }

  async function remove(): Promise<void> {
    const { outcome } = await update.run({ type: 'remove', cartItemId });
    if (outcome === 'done') toast.info(`${item.name} dihapus dari keranjang`);
  }

  return (
    <Table.Tr>
      <Table.Td pl={0}>
        <Group gap="sm" wrap="nowrap">
          <Checkbox
            aria-label={`Pilih ${item.name}`}
            checked={item.selected}
            disabled={update.pending}
            onChange={(event) => void select(event.currentTarget.checked)}
          />
          <Picture image={item.product?.images[0]} size={48} />
          <div>
            <Anchor
              component={Link}
              to={productPath({ id: productId ?? '', slug: item.product?.slug })}
              c="inherit"
              fw={500}
            >
              {item.name}
            </Anchor>
            <Text size="xs" c="dimmed">
              {formatRupiah(unitPriceOf(item))}
              {item.product?.unit && `/${item.product.unit}`} ·{' '}
              {item.taxPrice === 0 ? 'Bebas Pajak' : 'termasuk pajak'}
              {nextTier && ` · grosir mulai ${formatNumber(nextTier.quantity)}`}
              {item.activity?.name && ` · ${item.activity.name}`}
            </Text>
            {item.note && (
              <Text size="xs" c="dimmed">
                Catatan: {item.note}
              </Text>
            )}
            {negotiation && (
              <Group gap={6}>
                <NegotiationBadge state={negotiation.state} />
                <Text size="xs" c="dimmed">
                  Nego dari {formatRupiah(negotiation.listedPrice)}, jumlah terkunci
                </Text>
              </Group>
            )}
            <LineChanges item={item} />
          </div>
        </Group>
      </Table.Td>
      <Table.Td w={140}>
        <QuantityStepper
          aria-label={`Jumlah ${item.name}`}
          value={typed ?? String(item.quantity)}
          least={limits.minOrder}
          most={limits.stock}
          readOnly={update.pending || negotiation !== null}
          error={typed === null && quantityProblem(item.quantity, limits)}
          onChange={setTyped}
          onStep={(quantity) => void setQuantity(quantity)}
          onBlur={() => typed !== null && void setQuantity(Number(typed))}
          onKeyDown={(event) => event.key === 'Enter' && typed !== null && void setQuantity(Number(typed))}
        />
      </Table.Td>
      <Table.Td ta="right" w={120}>
        <Money amount={total} fw={600} />
      </Table.Td>
      <Table.Td w={36} pr={0}>
        <ActionIcon
          variant="subtle"
          color="gray"
          aria-label={`Hapus ${item.name}`}
          disabled={update.pending}
          onClick={() => void remove()}
        >
          <IconTrash size={18} />
        </ActionIcon>
      </Table.Td>
    </Table.Tr>
  );
}
