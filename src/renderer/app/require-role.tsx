import type { ComponentType, ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import type { Role } from '@/shared/domain/orders/order-actions';
import { returnHere } from '../lib/return-path';
import { useAccount } from '../lib/session';

/** Sends a visitor to sign in, and the other role home. */
export function RequireRole({ role }: { role?: Role }): ReactNode {
  const account = useAccount();
  const location = useLocation();
  if (!account) return <Navigate to="/masuk" replace state={returnHere(location)} />;
  return role && account.role !== role ? <Navigate to="/" replace /> : <Outlet />;
}

export function ByRole({ buyer: Buyer, seller: Seller }: Record<Role, ComponentType>): ReactNode {
  return useAccount()?.role === 'seller' ? <Seller /> : <Buyer />;
}
