import { Button, Group, Text } from '@mantine/core';
import { IconShoppingCartPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { returnHere } from '@/renderer/lib/return-path';
import { useAccount } from '@/renderer/lib/session';
import { useRead } from '@/renderer/lib/use-read';
import { Totals } from '@/renderer/ui/facts';
import { Section, StackedForm } from '@/renderer/ui/layout';
import { ButtonLink, Caption } from '@/renderer/ui/presets';
import { QuantityStepper } from '@/renderer/ui/quantity-stepper';
import { useWrite } from '@/renderer/ui/use-write';
import type { Product } from '@/shared/api/shapes/product';
import { quantityProblem } from '@/shared/domain/buying/checkout';
import { formatNumber } from '@/shared/domain/money';
import { formatQuantity } from '@/shared/domain/text';
import { usePricing } from '../use-pricing';

export function BuyBox({ product }: { product: Product }): ReactNode {
  const role = useAccount()?.role;
  const location = useLocation();
  const [typed, setTyped] = useState(String(product.minOrder));
  const add = useWrite('carts.add', { success: 'Barang masuk ke keranjang' });
  const carts = useRead('carts.list', {}, { enabled: role === 'buyer', quiet: true }).data;
  const inCart = carts?.rows.flatMap(({ items }) => items).find(({ productId }) => productId === product.id);

  const quantity = Number(typed);
  const problem = quantityProblem(quantity, product);
  const { unitPrice, taxLabel } = usePricing();
  const unit = unitPrice(product, quantity);

  return (
    <Section title="Atur jumlah">
      <StackedForm
        onSubmit={(event) => {
          event.preventDefault();
          if (role === 'buyer' && !problem) void add.run({ productId: product.id, quantity });
        }}
      >
        <Group justify="space-between" align="baseline">
          <QuantityStepper
            aria-label="Jumlah"
            value={typed}
            onChange={setTyped}
            least={product.minOrder}
            most={product.stock}
            error={problem}
          />
          {product.stock !== null && (
            <Text c="dimmed">
              Stok {formatNumber(product.stock)} {product.unit}
            </Text>
          )}
        </Group>
        <Totals
          lines={{ 'Harga satuan': unit }}
          totalLabel="Subtotal"
          total={unit === null || problem ? null : unit * quantity}
        />
        <Caption mt={-8} ta="right">
          {taxLabel(product)}
        </Caption>
        {role === 'buyer' && (
          <Button
            type="submit"
            leftSection={<IconShoppingCartPlus size={18} />}
            loading={add.pending}
            disabled={problem !== null}
          >
            Masukkan ke keranjang
          </Button>
        )}
        {role === undefined && (
          <ButtonLink to="/masuk" state={returnHere(location)}>
            Masuk untuk memesan
          </ButtonLink>
        )}
        {role === 'seller' && <Text c="dimmed">Hanya akun sekolah yang dapat memesan.</Text>}
        {inCart && (
          <ButtonLink to="/cart" variant="default">
            Lihat keranjang ({formatQuantity(inCart.quantity, product.unit)})
          </ButtonLink>
        )}
      </StackedForm>
    </Section>
  );
}
