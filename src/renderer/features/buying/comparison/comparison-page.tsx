import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { IconInfoCircle, IconShoppingCart } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { failureOf } from '@/renderer/lib/bridge';
import { useRead } from '@/renderer/lib/use-read';
import { Empty } from '@/renderer/ui/empty';
import { PageHeader } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { Caption } from '@/renderer/ui/presets';
import { PromptDialog, textInput } from '@/renderer/ui/prompt-dialog';
import { useDraft } from '@/renderer/ui/use-draft';
import type { Cart } from '@/shared/api/shapes/cart';
import type { CompareGroup } from '@/shared/api/shapes/comparison';
import { REMARKS } from '@/shared/domain/books/spj';
import { CHECKOUT_CAP, CHECKOUT_MESSAGES } from '@/shared/domain/buying/checkout';
import { cheapestTotal, MAX_SINGLE_SOURCE_REASON, sellersRequired } from '@/shared/domain/buying/comparison';
import { formatRupiah } from '@/shared/domain/money';
import { isChosen, TERMS_DRAFT, termsByCart } from '../cart-rules';
import { useCheckout, type Checkout } from '../checkout/use-checkout';
import { landedTotal } from '../group-rules';
import { AddShops } from './add-shops';
import { ComparisonTable } from './comparison-table';

function NegotiateInstead({ cart, checkout }: { cart: Cart; checkout: Checkout }): ReactNode {
  return (
    <Button
      size="xs"
      variant="default"
      disabled={checkout.checking}
      onClick={() => checkout.begin({ way: 'negotiate', cartId: cart.id })}
    >
      Penyedia tidak cukup? Lanjut dengan nego
    </Button>
  );
}

interface ComparisonProps {
  cart: Cart;
  groups: CompareGroup[];
  checkout: Checkout;
}

function Comparison({ cart, groups, checkout }: ComparisonProps): ReactNode {
  const totals = groups.map((group) => ({ total: landedTotal(group, cart) }));
  const complete = totals.filter(({ total }) => total !== null).length;
  const lowest = cheapestTotal(totals);
  const required = sellersRequired(Math.max(cart.grandPrice ?? 0, lowest ?? 0));
  const unconfirmed = groups.filter(({ confirmed }) => !confirmed).map(({ merchant }) => merchant?.name);

  const [dearer, setDearer] = useState<CompareGroup | null>(null);
  // It is kept for another try, since the checkout may still send the user back here.
  const [reason, setReason] = useState('');
  const extraOf = (group: CompareGroup): number => (landedTotal(group, cart) ?? 0) - (lowest ?? 0);
  const order = (group: CompareGroup, why?: string): void =>
    checkout.begin({ way: 'compared', cartId: cart.id, groupId: group.id, reason: why });

  return (
    <Stack>
      {groups.some(({ isUsed }) => isUsed) && (
        <Alert color="orange" icon={<IconInfoCircle />} p="sm">
          Perbandingan ini sudah dipakai untuk sebuah pesanan. Periksa daftar pesanan agar tidak memesan dua
          kali.
        </Alert>
      )}
      {required > 1 && (
        <Alert
          color={complete >= required ? 'green' : 'orange'}
          icon={<IconInfoCircle />}
          p="sm"
          role="status"
        >
          <Group justify="space-between" gap="xs">
            <Text>
              Belanja sebesar ini perlu {required} penyedia yang lengkap, termasuk yang dipilih. Sekarang ada{' '}
              {complete}.
            </Text>
            {complete < required && <NegotiateInstead cart={cart} checkout={checkout} />}
          </Group>
        </Alert>
      )}
      <div>
        <ComparisonTable
          cart={cart}
          groups={groups}
          busy={checkout.checking}
          onOrder={(group) => (extraOf(group) > 0 ? setDearer(group) : order(group))}
        />
        {unconfirmed.length > 0 && (
          <Caption mt={6}>
            Total masih perkiraan sampai penjualnya mengonfirmasi. Belum mengonfirmasi:{' '}
            {unconfirmed.join(', ')}.
          </Caption>
        )}
      </div>
      <AddShops cart={cart} groups={groups} />
      {dearer && (
        <PromptDialog
          disableIcon
          title="Bukan yang termurah"
          subtitle={`Totalnya ${formatRupiah(extraOf(dearer))} lebih mahal daripada penyedia termurah. Alasan Anda ikut dijilid dalam SPJ.`}
          inputs={{ reason: textInput(REMARKS.choice, MAX_SINGLE_SOURCE_REASON, reason) }}
          positiveButtonText="Tetap pilih toko ini"
          negativeButtonText="Batal"
          onSubmit={(typed) => {
            setReason(typed.reason);
            setDearer(null);
            order(dearer, typed.reason);
            return Promise.resolve();
          }}
          onClose={() => setDearer(null)}
        />
      )}
    </Stack>
  );
}

function CartComparison({ cart, checkout }: { cart: Cart; checkout: Checkout }): ReactNode {
  const groups = useRead('comparisons.groups', { cartId: cart.id }, { forget: true });
  // A backend without comparisons must still leave a large cart a way to be ordered.
  const notOffered = groups.isError && ['not-offered', 'not-found'].includes(failureOf(groups.error).kind);
  return (
    <>
      <Loaded query={groups}>
        {(found) => <Comparison cart={cart} groups={found} checkout={checkout} />}
      </Loaded>
      {notOffered && (cart.grandPrice ?? 0) >= CHECKOUT_CAP && (
        <Group justify="center">
          <NegotiateInstead cart={cart} checkout={checkout} />
        </Group>
      )}
    </>
  );
}

export function ComparisonPage(): ReactNode {
  const { cartId } = useParams();
  const carts = useRead('carts.list', {}, { forget: true });
  const draft = useDraft(TERMS_DRAFT, termsByCart);
  const checkout = useCheckout(draft.saved.data ?? {}, draft.save);
  return (
    <>
      <PageHeader title="Perbandingan penyedia" parent={{ to: '/cart', label: 'Keranjang' }} />
      <Loaded query={carts}>
        {({ rows }) => {
          const cart = rows.find(({ id }) => id === cartId);
          return cart && isChosen(cart) ? (
            <CartComparison cart={cart} checkout={checkout} />
          ) : (
            <Empty
              icon={<IconShoppingCart />}
              title={CHECKOUT_MESSAGES.nothingSelected}
              description="Centang barang yang ingin dibandingkan di keranjang."
              link={{ to: '/cart', label: 'Buka keranjang' }}
            />
          );
        }}
      </Loaded>
      {checkout.dialog}
    </>
  );
}
