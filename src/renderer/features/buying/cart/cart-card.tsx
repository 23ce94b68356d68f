import { Button, Checkbox, Divider, Grid, Group, Paper, Select, Text, TextInput, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { shopPath } from '@/renderer/lib/paths';
import { useActiveId } from '@/renderer/lib/session';
import { readNow } from '@/renderer/lib/use-read';
import { CountInput } from '@/renderer/ui/count-input';
import { DataTable } from '@/renderer/ui/data-table';
import { Caption, TextLink } from '@/renderer/ui/presets';
import { toast } from '@/renderer/ui/toast';
import { useWrite } from '@/renderer/ui/use-write';
import type { Cart, ShippingOption } from '@/shared/api/shapes/cart';
import { formatRupiah } from '@/shared/domain/money';
import { formatEtd } from '@/shared/domain/orders/couriers';
import { MAX_ORDER_NOTE } from '@/shared/domain/orders/order-limits';
import { CartDestination } from '../../account/addresses/cart-destination';
import { chosenItems, timeLimitProblem, type Terms } from '../cart-rules';
import { UnverifiedBadge } from '../shop-card';
import { CartFooter } from './cart-footer';
import { CartLine } from './cart-line';
import { FundingPicker } from './funding-picker';

function shippingLabel({ name, etd, cost }: ShippingOption): string {
  return [name, formatRupiah(cost), etd && formatEtd(etd)].filter(Boolean).join(' · ');
}

function ShippingPicker({ cart, onRefresh }: { cart: Cart; onRefresh: (() => void) | null }): ReactNode {
  const pick = useWrite('carts.pickShipping');
  const { shipping, shippingList } = cart;
  const options = new Map(
    [...shippingList, ...(shipping ? [shipping] : [])].map((option) => [option.service, option]),
  );
  if (!cart.needsShipping)
    return <TextInput label="Pengiriman" value="Jasa tidak memerlukan kurir" readOnly />;
  return (
    <Select
      label="Pengiriman"
      placeholder={onRefresh ? 'Pilih kurir' : 'Menghitung ongkos kirim…'}
      nothingFoundMessage="Belum ada pilihan kurir"
      withAsterisk
      readOnly={pick.pending}
      data={[...options.values()].map((option) => ({ value: option.service, label: shippingLabel(option) }))}
      value={shipping?.service ?? null}
      onDropdownOpen={() => options.size === 0 && onRefresh?.()}
      onChange={(service) => service !== null && void pick.run({ cartId: cart.id, service })}
    />
  );
}

interface CartCardProps {
  cart: Cart;
  terms: Terms;
  onTerms: (terms: Terms) => void;
  /** Null while shipping costs are being fetched. */
  onRefreshShipping: (() => void) | null;
}

export function CartCard({ cart, terms, onTerms, onRefreshShipping }: CartCardProps): ReactNode {
  const update = useWrite('carts.updateCart');
  const accountId = useActiveId();
  const { id, name, cityName, contact, isUnverified } = cart.merchant;
  const about = [contact?.address, contact?.phone, contact?.npwp && `NPWP ${contact.npwp}`].filter(Boolean);
  const chosen = chosenItems(cart).length;

  /** Some backends leave the cart unselected when a line of it is ticked, and would then order none of it. */
  async function selectCartToo(): Promise<void> {
    if (cart.selected) return;
    const now = await readNow(accountId, 'carts.list', {}).catch(() => null);
    if (now?.rows.find((each) => each.id === cart.id)?.selected === false)
      await update.run({ type: 'select', cartId: cart.id, selected: true });
  }

  async function empty(): Promise<void> {
    if (await toast.prompt(`Hapus semua barang dari ${name}?`))
      await update.run({ type: 'remove', cartId: cart.id });
  }

  return (
    <Paper component="section" withBorder p="md" aria-label={name}>
      <Group gap="sm" wrap="nowrap">
        <Checkbox
          aria-label={`Pilih semua dari ${name}`}
          checked={chosen === cart.items.length}
          indeterminate={chosen > 0 && chosen < cart.items.length}
          disabled={update.pending}
          onChange={() =>
            void update.run({ type: 'select', cartId: cart.id, selected: chosen < cart.items.length })
          }
        />
        <Title order={2}>
          {id === null ? (
            name
          ) : (
            <TextLink to={shopPath({ ...cart.merchant, id })} inherit c="inherit">
              {name}
            </TextLink>
          )}
        </Title>
        <Text c="dimmed">{cityName}</Text>
        {isUnverified && <UnverifiedBadge />}
        <Button
          variant="subtle"
          color="gray"
          size="compact-sm"
          ml="auto"
          flex="none"
          onClick={() => void empty()}
        >
          Kosongkan
        </Button>
      </Group>
      {about.length > 0 && <Caption ml={32}>{about.join(' · ')}</Caption>}
      <DataTable mt={4}>
        {cart.items.map((item) => (
          <CartLine key={item.id} item={item} onTicked={selectCartToo} />
        ))}
      </DataTable>
      {chosen > 0 && (
        <>
          <Divider mb="sm" />
          {cart.needsShipping && <CartDestination cart={cart} />}
          <Grid gap="sm">
            <Grid.Col span={7}>
              <ShippingPicker cart={cart} onRefresh={onRefreshShipping} />
            </Grid.Col>
            <Grid.Col span={5}>
              <FundingPicker label="Sumber dana" carts={[cart]} />
            </Grid.Col>
            <Grid.Col span={7}>
              <TextInput
                label="Catatan untuk penjual"
                maxLength={MAX_ORDER_NOTE}
                value={terms.note}
                onChange={(event) => onTerms({ ...terms, note: event.currentTarget.value })}
              />
            </Grid.Col>
            <Grid.Col span={5}>
              <CountInput
                label="Batas waktu (hari)"
                value={terms.timeLimit}
                error={timeLimitProblem(terms)}
                onChange={(timeLimit) => onTerms({ ...terms, timeLimit })}
              />
            </Grid.Col>
          </Grid>
          <CartFooter cart={cart} />
        </>
      )}
    </Paper>
  );
}
