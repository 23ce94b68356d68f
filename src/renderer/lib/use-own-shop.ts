import type { UseQueryResult } from '@tanstack/react-query';
import { isShopless } from '@/shared/api/profile';
import type { OwnShop } from '@/shared/api/shapes/own-shop';
import { merchantIdOf } from '@/shared/bridge/state';
import { useAccount, useActiveId } from './session';
import { useRead } from './use-read';

export function useMerchantId(): string {
  return merchantIdOf(useActiveId());
}

/** The shop of the seller on screen. */
export function useOwnShop({ quiet = false, waits = false } = {}): UseQueryResult<OwnShop> {
  return useRead(
    'myShop.details',
    { merchantId: useMerchantId() },
    { enabled: useAccount()?.role === 'seller', quiet, waits },
  );
}

export function useNeedsRegistration(): boolean {
  const merchantId = useMerchantId();
  return useOwnShop({ quiet: true }).data?.isRegistered === false || isShopless(merchantId);
}
