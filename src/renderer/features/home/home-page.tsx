import { Stack } from '@mantine/core';
import { lazy, Suspense, type ReactNode } from 'react';
import { useAccount, useServer } from '../../lib/session';
import { AfterFirstPaint } from '../../ui/after-first-paint';
import { PageHeader } from '../../ui/layout';
import { Dashboard } from '../dashboard/dashboard';
import { WorkQueue } from '../dashboard/work-queue';
import { useOrdersOverview } from '../orders/use-all-orders';
import { SellerDashboard } from '../seller-dashboard/seller-dashboard';

const PracticeSignIn = lazy(async () => ({
  default: (await import('../practice/practice-sign-in')).PracticeSignIn,
}));
const ChooseOperator = lazy(async () => ({
  default: (await import('../servers/choose-operator')).ChooseOperator,
}));
const Storefront = lazy(async () => ({ default: (await import('../catalogue/storefront')).Storefront }));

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
          {!account && <Storefront />}
          {account?.role === 'buyer' && <StorefrontBelow />}
        </Suspense>
      </Stack>
    </>
  );
}
