import type { BuyerProfile } from '@/shared/api/profile';
import { useAccount } from './session';
import { useRead } from './use-read';

/** The school user's profile: null for a visitor or a seller, and undefined until it has loaded. */
export function useBuyer(): BuyerProfile | null | undefined {
  const isBuyer = useAccount()?.role === 'buyer';
  const { data } = useRead('profile.buyer', {}, { enabled: isBuyer, quiet: true });
  return isBuyer ? data : null;
}
