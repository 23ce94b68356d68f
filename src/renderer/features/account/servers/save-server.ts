import { invoke } from '@/renderer/lib/bridge';
import { queryClient } from '@/renderer/lib/query-client';
import { useSession } from '@/renderer/lib/session';
import { toast } from '@/renderer/ui/toast';
import type { ServerSettings } from '@/shared/bridge/server-settings';
import { visitorId } from '@/shared/bridge/state';

/** Nothing is asked of a new server until it is opened. */
export async function saveServer(settings: ServerSettings): Promise<void> {
  await invoke('servers.save', { settings });
  toast.success('Server disimpan');
  void queryClient.invalidateQueries();
}

export async function openServer({ backendUrl }: ServerSettings): Promise<void> {
  const server = useSession
    .getState()
    .state?.servers.find(({ settings }) => settings.backendUrl === backendUrl);
  if (server) await invoke('accounts.switch', { accountId: visitorId(server.id) });
}
