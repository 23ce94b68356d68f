import { Anchor, Group, Stack, Title } from '@mantine/core';
import { lazy, Suspense, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useAccount, useServer } from '../../lib/session';
import { useRead } from '../../lib/use-read';
import { PageHeader } from '../../ui/layout';
import { Loaded } from '../../ui/loaded';
import { ProductGrid } from '../catalogue/product-grid';
import { OpenOrders } from '../orders/open-orders';

const PracticeSignIn = lazy(async () => ({
  default: (await import('../practice/practice-sign-in')).PracticeSignIn,
}));

const SHOWN_PRODUCTS = 12;

function BestSellers(): ReactNode {
  const products = useRead('catalogue.products', { sort: 'best_selling' });
  return (
    <section>
      <Group justify="space-between" mb="xs">
        <Title order={2}>Paling banyak dibeli</Title>
        <Anchor component={Link} to="/katalog">
          Lihat semua barang
        </Anchor>
      </Group>
      <Loaded query={products}>
        {({ rows }) => <ProductGrid products={rows.slice(0, SHOWN_PRODUCTS)} />}
      </Loaded>
    </section>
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
        {account && <OpenOrders role={account.role} />}
        {!account && server.practice && (
          <Suspense>
            <PracticeSignIn serverId={server.id} />
          </Suspense>
        )}
        {account?.role !== 'seller' && <BestSellers />}
      </Stack>
    </>
  );
}
