import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { useNeedsRegistration, useOwnShop } from '@/renderer/lib/use-own-shop';
import { Notice, TextLink } from '@/renderer/ui/presets';
import { Dashboard } from '../../orders/dashboard/dashboard';
import { Receivables } from './receivables';
import { ShopTasks } from './shop-tasks';

export function SellerDashboard(): ReactNode {
  const shop = useOwnShop({ quiet: true }).data;
  if (useNeedsRegistration()) return <Navigate to="/daftar-toko" replace />;
  return (
    <>
      {shop?.isUnverified && (
        <Notice color="orange" role="note">
          Toko menunggu verifikasi operator. Sementara itu, pastikan dokumennya lengkap di{' '}
          <TextLink to="/profil-toko" underline="always">
            profil toko
          </TextLink>
          .
        </Notice>
      )}
      {shop?.isOpen === false && !shop.isUnverified && (
        <Notice color="orange" role="note">
          Toko sedang tutup, jadi sekolah tidak dapat memesan.{' '}
          <TextLink to="/profil-toko" underline="always">
            Buka di profil toko
          </TextLink>
        </Notice>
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
