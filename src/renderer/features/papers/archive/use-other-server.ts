import { useAppState } from '@/renderer/lib/session';
import type { OrderIdentity } from '@/shared/domain/books/spj';

/** Names an order's server, unless that is the one on screen. */
export function useOtherServer(): (order: OrderIdentity) => string | null {
  const { servers, activeServerId } = useAppState();
  return ({ serverId }) =>
    serverId === activeServerId ? null : (servers.find(({ id }) => id === serverId)?.name ?? 'Server lain');
}
