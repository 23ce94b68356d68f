import { Checkbox, Group, Table } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { productPath } from '@/renderer/lib/paths';
import { MoneyCell } from '@/renderer/ui/data-table';
import { Picture } from '@/renderer/ui/picture';
import { QuantityStepper } from '@/renderer/ui/quantity-stepper';
import { Caption, IconButton, TextLink } from '@/renderer/ui/presets';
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
            <TextLink
              to={productPath({ id: productId ?? '', slug: item.product?.slug })}
              c="inherit"
              fw={500}
            >
              {item.name}
            </TextLink>
            <Caption>
              {formatRupiah(unitPriceOf(item))}
              {item.product?.unit && `/${item.product.unit}`} ·{' '}
              {item.taxPrice === 0 ? 'Bebas Pajak' : 'termasuk pajak'}
              {nextTier && ` · grosir mulai ${formatNumber(nextTier.quantity)}`}
              {item.activity?.name && ` · ${item.activity.name}`}
            </Caption>
            {item.note && <Caption>Catatan: {item.note}</Caption>}
            {negotiation && (
              <Group gap={6}>
                <NegotiationBadge state={negotiation.state} />
                <Caption>Nego dari {formatRupiah(negotiation.listedPrice)}, jumlah terkunci</Caption>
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
      <MoneyCell w={120} amount={total} fw={600} />
      <Table.Td w={36} pr={0}>
        <IconButton
          icon={<IconTrash size={18} />}

          label={`Hapus ${item.name}`}
          disabled={update.pending}
          onClick={() => void remove()}
        />
      </Table.Td>
    </Table.Tr>
  );
}
