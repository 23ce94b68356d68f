import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useLocation, useNavigate } from 'react-router';
import type { SignInMethod } from '@/shared/bridge/accounts';
import type { Role } from '@/shared/domain/orders/order-actions';
import { invoke } from '../lib/bridge';
import { returnPath } from '../lib/return-path';
import { toast } from './toast';

export const SIGNING_IN = 'Sedang Mengambil Data Pengguna dari Dapodik';

/** `dapodik` opens the ministry's page in a window of its own, and `onSiteAs` the operator's site. */
type Way = SignInMethod | 'dapodik' | { onSiteAs: Role };

/** False when the user closed a window without signing in. */
async function signIn(serverId: string, method: Way): Promise<boolean> {
  if (method === 'dapodik') return invoke('accounts.signInWithDapodik', { serverId });
  if ('onSiteAs' in method) return invoke('site.signIn', { serverId, role: method.onSiteAs });
  await invoke('accounts.signIn', { serverId, method });
  return true;
}

/** Signs in, then goes back to the screen that asked for it. */
export function useSignIn(serverId: string): UseMutationResult<void, Error, Way> {
  const navigate = useNavigate();
  const location = useLocation();
  return useMutation({
    async mutationFn(method: Way) {
      const progress = method === 'dapodik' || 'code' in method ? toast.progress(SIGNING_IN) : null;
      try {
        if (!(await signIn(serverId, method))) return;
      } finally {
        progress?.close();
      }
      await navigate(returnPath(location), { replace: true });
    },
  });
}
