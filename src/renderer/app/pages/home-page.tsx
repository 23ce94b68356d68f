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
const BooksOffer = lazy(async () => ({
  default: (await import('../../features/books/books-offer')).BooksOffer,
}));
const Storefront = lazy(async () => ({
  default: (await import('../../features/buying/catalogue/storefront')).Storefront,
}));

/** It lies under the dashboard, and so waits for it. */
function StorefrontBelow(): ReactNode {
  return (
    !useOrdersOverview().isPending && (
      <AfterFirstPaint>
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
          {!account && <BooksOffer />}
          {!account && <Storefront />}
          {account?.role === 'buyer' && <StorefrontBelow />}
        </Suspense>
      </Stack>
    </>
  );
}
