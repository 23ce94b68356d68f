import { Alert, Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, Navigate } from 'react-router';
import { useNeedsRegistration, useOwnShop } from '@/renderer/lib/use-own-shop';
import { Dashboard } from '../../orders/dashboard/dashboard';
import { Receivables } from './receivables';
import { ShopTasks } from './shop-tasks';

export function SellerDashboard(): ReactNode {
  const shop = useOwnShop({ quiet: true }).data;
  if (useNeedsRegistration()) return <Navigate to="/daftar-toko" replace />;
  return (
    <>
      {shop?.isUnverified && (
        <Alert color="orange" p="xs" role="note">
          Toko menunggu verifikasi operator. Sementara itu, pastikan dokumennya lengkap di{' '}
          <Anchor component={Link} to="/profil-toko" underline="always">
            profil toko
          </Anchor>
          .
        </Alert>
      )}
      {shop?.isOpen === false && !shop.isUnverified && (
        <Alert color="orange" p="xs" role="note">
          Toko sedang tutup, jadi sekolah tidak dapat memesan.{' '}
          <Anchor component={Link} to="/profil-toko" underline="always">
            Buka di profil toko
          </Anchor>
        </Alert>
      )}
      <Dashboard noun="Penjualan">
        {(orders) => (
          <>
            <ShopTasks orders={orders} />
            <Receivables orders={orders} />
          </>
        )}
      </Dashboard>
    </>
  );
}
