import { Alert, Button, Stack, Text } from '@mantine/core';
import { IconAlertTriangle, IconShoppingCart } from '@tabler/icons-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Cart } from '@/shared/api/shapes/cart';
import { CHECKOUT_MESSAGES } from '@/shared/domain/checkout';
import { schoolDataProblems } from '@/shared/domain/school';
import { writesSettled } from '../../lib/query-client';
import { useActiveId } from '../../lib/session';
import { useBuyer } from '../../lib/use-buyer';
import { useDraft, type Draft } from '../../lib/use-draft';
import { readNow, useRead } from '../../lib/use-read';
import { useWrite } from '../../lib/use-write';
import { Empty } from '../../ui/empty';
import { Columns, PageHeader, Section } from '../../ui/layout';
import { Loaded } from '../../ui/loaded';
import { UnreadableRows } from '../../ui/pager';
import { showError, toast } from '../../ui/toast';
import { CartCard } from './cart-card';
import { cartProblem, isChosen, termsByCart, termsOf, type TermsByCart } from './cart-rules';
import { CartTotals } from './cart-totals';
import { CheckoutDialog } from './checkout-dialog';

/** Fetches shipping costs once for each set of chosen carts that lacks them. */
function useShippingRefresh(carts: Cart[]): (() => void) | null {
  const refresh = useWrite('carts.refreshShipping');
  const lacking = carts
    .filter((cart) => cart.needsShipping && cart.shippingList.length === 0)
    .map(({ id }) => id)
    .join();
  const run = (): void => void refresh.run({});
  const runForLacking = useEffectEvent(run);
  useEffect(() => {
    if (lacking !== '') runForLacking();
  }, [lacking]);
  return refresh.pending ? null : run;
}

function Carts({ carts, draft }: { carts: Cart[]; draft: Draft<TermsByCart> }): ReactNode {
  const accountId = useActiveId();
  const school = useBuyer()?.school;
  const refreshShipping = useShippingRefresh(carts);
  const [terms, setTerms] = useState(draft.saved.data ?? {});
  const [checking, setChecking] = useState(false);
  const [confirming, setConfirming] = useState<Cart[] | null>(null);
  const schoolProblems = school ? schoolDataProblems(school) : [];
  const chosen = carts.filter(isChosen);

  function keep(next: TermsByCart): void {
    setTerms(next);
    draft.save(next);
  }

  /** The confirmation shows the backend's latest figures, not the ones that were on screen. */
  async function review(): Promise<void> {
    setChecking(true);
    try {
      await writesSettled();
      const fresh = (await readNow(accountId, 'carts.list', {})).rows.filter(isChosen);
      const [first] = [
        ...schoolProblems.map((message) => ({ message, title: 'Data sekolah' })),
        ...fresh.flatMap((cart) => {
          const message = cartProblem(cart, termsOf(cart, terms));
          return message === null ? [] : { message, title: cart.merchant.name };
        }),
      ];
      if (first) toast.warning(first.message, { title: first.title });
      else if (fresh.length === 0) toast.warning(CHECKOUT_MESSAGES.nothingSelected);
      else setConfirming(fresh);
    } catch (error) {
      showError(error);
    }
    setChecking(false);
  }

  const summary = (
    <Section title="Ringkasan belanja">
      <Stack gap="sm">
        <CartTotals carts={chosen} />
        {schoolProblems.map((problem) => (
          <Alert key={problem} color="red" p="xs" icon={<IconAlertTriangle />} title={problem}>
            Perbaiki data sekolah di Dapodik sebelum memesan.
          </Alert>
        ))}
        <Button loading={checking} onClick={() => void review()}>
          Buat pesanan
        </Button>
        <Text size="xs" c="dimmed">
          {chosen.length > 1 && `Akan dibuat ${chosen.length} pesanan, satu untuk tiap toko. `}
          Sekolah membayar setelah barang diterima dan BAST terbit.
        </Text>
      </Stack>
    </Section>
  );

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
        <Columns sticky side={summary}>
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
      {confirming && (
        <CheckoutDialog
          carts={confirming}
          terms={terms}
          onClose={() => setConfirming(null)}
          onOrdered={() =>
            keep(
              Object.fromEntries(
                Object.entries(terms).filter(([id]) => !confirming.some((cart) => cart.id === id)),
              ),
            )
          }
        />
      )}
    </>
  );
}

export function CartPage(): ReactNode {
  const carts = useRead('carts.list', {});
  const draft = useDraft('cart-terms.v1', termsByCart);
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
