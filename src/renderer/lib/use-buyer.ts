import { useMemo } from 'react';
import type { BuyerProfile } from '@/shared/api/profile';
import { useAccount, useServer } from './session';
import { useRead } from './use-read';

/** The school user's profile: null for a visitor or a seller, and undefined until it has loaded. */
export function useBuyer(): BuyerProfile | null | undefined {
  const isBuyer = useAccount()?.role === 'buyer';
  const { data } = useRead('profile.buyer', {}, { enabled: isBuyer, quiet: true });
  const { hideCustomFundings } = useServer().settings;
  const shown = useMemo(() => {
    if (!data?.school || !hideCustomFundings) return data;
    return {
      ...data,
      school: {
        ...data.school,
        fundingSources: data.school.fundingSources.filter(({ isCustom }) => !isCustom),
      },
    };
  }, [data, hideCustomFundings]);
  return isBuyer ? shown : null;
}
