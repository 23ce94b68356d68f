import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useLocation, useNavigate } from 'react-router';
import type { SignInMethod } from '@/shared/bridge/contract';
import { invoke } from '../../lib/bridge';
import { returnPath } from '../../lib/return-path';
import { toast } from '../../ui/toast';

export const SIGNING_IN = 'Sedang Mengambil Data Pengguna dari Dapodik';

/** `dapodik` opens the ministry's page in a window of its own. */
type Way = SignInMethod | 'dapodik';

/** Signs in, then goes back to the screen that asked for it. */
export function useSignIn(serverId: string): UseMutationResult<void, Error, Way> {
  const navigate = useNavigate();
  const location = useLocation();
  return useMutation({
    async mutationFn(method: Way) {
      const progress = method === 'dapodik' || 'code' in method ? toast.progress(SIGNING_IN) : null;
      try {
        if (method !== 'dapodik') await invoke('accounts.signIn', { serverId, method });
        else if (!(await invoke('accounts.signInWithDapodik', { serverId }))) return;
      } finally {
        progress?.close();
      }
      await navigate(returnPath(location), { replace: true });
    },
  });
}
