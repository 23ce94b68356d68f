import { Button, Checkbox } from '@mantine/core';
import { IconAlertTriangle, IconShoppingCart } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useBuyer } from '@/renderer/lib/use-buyer';
import { useListParams } from '@/renderer/lib/use-list-params';
import { useRead } from '@/renderer/lib/use-read';
import { Empty } from '@/renderer/ui/empty';
import { Columns, PageHeader, StackedSection } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { UnreadableRows } from '@/renderer/ui/pager';
import { Caption, Notice } from '@/renderer/ui/presets';
import { useDraft, type Draft } from '@/renderer/ui/use-draft';
import { useWrite } from '@/renderer/ui/use-write';
import type { Cart } from '@/shared/api/shapes/cart';
import { schoolDataProblems } from '@/shared/domain/account/school';
import { isChosen, TERMS_DRAFT, termsByCart, termsOf, type TermsByCart } from '../cart-rules';
import { PurchaseTotals } from '../checkout/purchase-totals';
import { useCheckout, type Checkout } from '../checkout/use-checkout';
import { useMapsInApp } from '../mapping/in-app-mapping';
import { CartNegotiationDialog } from '../negotiation/cart-negotiation-dialog';
import { CartCard } from './cart-card';
import { FundingPicker } from './funding-picker';
import { useShippingRefresh } from './use-shipping-refresh';

function SelectAll({ carts }: { carts: Cart[] }): ReactNode {
  const update = useWrite('carts.updateCart');
  const all = carts.every(({ items }) => items.every((item) => item.selected));
  async function toggle(): Promise<void> {
    for (const { id } of carts) {
      if ((await update.run({ type: 'select', cartId: id, selected: !all })).outcome !== 'done') return;
    }
  }
  return (
    <Checkbox
      label="Pilih semua toko"
      ml={17}
      checked={all}
      indeterminate={!all && carts.some(isChosen)}
      disabled={update.pending}
      onChange={() => void toggle()}
    />
  );
}

function Summary({ chosen, checkout }: { chosen: Cart[]; checkout: Checkout }): ReactNode {
  const school = useBuyer()?.school;
  const mapsInApp = useMapsInApp();
  return (
    <StackedSection title="Ringkasan belanja">
      <PurchaseTotals
        purchases={chosen}
        shippingOpen={chosen.some((cart) => cart.needsShipping && cart.shipping === null)}
      />
      {(school ? schoolDataProblems(school) : []).map((problem) => (
        <Notice key={problem} color="red" icon={<IconAlertTriangle />} title={problem}>
          Perbaiki data sekolah di Dapodik sebelum memesan.
        </Notice>
      ))}
      {chosen.length > 1 && <FundingPicker label="Dana untuk semua toko" carts={chosen} />}
      <Button loading={checkout.checking} onClick={() => checkout.begin({ way: 'plain' })}>
        Buat pesanan
      </Button>
      <Button
        variant="default"
        disabled={checkout.checking}
        onClick={() => checkout.begin({ way: 'negotiate' })}
      >
        Pesan sambil nego
      </Button>
      <Caption>
        {chosen.length > 1 && `Akan dibuat ${chosen.length} pesanan, satu untuk tiap toko. `}
        {school && !mapsInApp && 'Sumber dana dan kegiatan RKAS dipilih di situs operator. '}
        Sekolah membayar setelah barang diterima dan BAST terbit.
      </Caption>
    </StackedSection>
  );
}

function Carts({ carts, draft }: { carts: Cart[]; draft: Draft<TermsByCart> }): ReactNode {
  const navigate = useNavigate();
  const negotiatingId = useListParams().get('nego');
  const negotiating = carts.find(({ id }) => id === negotiatingId);
  const refreshShipping = useShippingRefresh(carts);
  const [terms, setTerms] = useState(draft.saved.data ?? {});
  const keep = (next: TermsByCart): void => {
    setTerms(next);
    draft.save(next);
  };
  const checkout = useCheckout(terms, keep);

  return (
    <>
      {carts.length === 0 ? (
        <Empty
          icon={<IconShoppingCart />}
          title="Keranjang masih kosong"
          description="Barang yang Anda pilih di katalog terkumpul di sini, per toko."
          link={{ to: '/katalog', label: 'Buka katalog' }}
        />
      ) : (
        <Columns sticky side={<Summary chosen={carts.filter(isChosen)} checkout={checkout} />}>
          {carts.length > 1 && <SelectAll carts={carts} />}
          {carts.map((cart) => (
            <CartCard
              key={cart.id}
              cart={cart}
              terms={termsOf(cart, terms)}
              onTerms={(typed) => keep({ ...terms, [cart.id]: typed })}
              onRefreshShipping={refreshShipping}
            />
          ))}
        </Columns>
      )}
      {negotiating && (
        <CartNegotiationDialog cart={negotiating} onClose={() => void navigate('/cart', { replace: true })} />
      )}
      {checkout.dialog}
    </>
  );
}

export function CartPage(): ReactNode {
  // Fetched on every visit: prices, stock and the seller's answers move on their own.
  const carts = useRead('carts.list', {}, { forget: true });
  const draft = useDraft(TERMS_DRAFT, termsByCart);
  return (
    <>
      <PageHeader title="Keranjang" />
      <Loaded query={carts}>
        {({ rows, unreadable }) => (
          <>
            <Loaded query={draft.saved}>
              {() => <Carts carts={rows.filter(({ items }) => items.length > 0)} draft={draft} />}
            </Loaded>
            <UnreadableRows count={unreadable} noun="keranjang" />
          </>
        )}
      </Loaded>
    </>
  );
}
