import { Stack } from '@mantine/core';
import { lazy, Suspense, type ReactNode } from 'react';
import { Dashboard } from '../../features/orders/dashboard/dashboard';
import { WorkQueue } from '../../features/orders/dashboard/work-queue';
import { useOrdersOverview } from '../../features/orders/overview/use-all-orders';
import { SellerDashboard } from '../../features/selling/dashboard/seller-dashboard';
import { useAccount, useServer } from '../../lib/session';
import { AfterFirstPaint } from '../../ui/after-first-paint';
import { PageHeader } from '../../ui/layout';

const PracticeSignIn = lazy(async () => ({
  default: (await import('../../features/practice/practice-sign-in')).PracticeSignIn,
}));
const ChooseOperator = lazy(async () => ({
  default: (await import('../../features/account/servers/choose-operator')).ChooseOperator,
}));
const BooksPanel = lazy(async () => ({
  default: (await import('../../features/books/books-panel')).BooksPanel,
}));
const Storefront = lazy(async () => ({
  default: (await import('../../features/buying/catalogue/storefront')).Storefront,
}));

/** These lie under the dashboard, and so wait for it. */
function BelowDashboard(): ReactNode {
  return (
    !useOrdersOverview().isPending && (
      <AfterFirstPaint>
        <BooksPanel />
        <Storefront />
      </AfterFirstPaint>
    )
  );
}

export function HomePage(): ReactNode {
  const account = useAccount();
  const server = useServer();
  return (
    <>
      <PageHeader
        title="Beranda"
        subtitle={
          account
            ? `Selamat datang, ${account.name}.`
            : 'Katalog terbuka untuk siapa saja. Masuk untuk mulai memesan.'
        }
      />
      <Stack gap="lg">
        {account?.role === 'seller' && <SellerDashboard />}
        {account?.role === 'buyer' && (
          <Dashboard noun="Belanja">{(orders) => <WorkQueue orders={orders} />}</Dashboard>
        )}
        <Suspense>
          {!account && server.practice && <PracticeSignIn serverId={server.id} />}
          {!account && server.practice && <ChooseOperator />}
          {!account && <BooksPanel />}
          {!account && <Storefront />}
          {account?.role === 'buyer' && <BelowDashboard />}
        </Suspense>
      </Stack>
    </>
  );
}
